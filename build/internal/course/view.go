package course

import (
	"html"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/internal/words"
)

// view checks one node of Markdown and returns its HTML. Everything that an
// author typed passes through g.Text or an attribute, so it stays text.
func (d *document) view(node ast.Node) g.Node {
	if node.Type() == ast.TypeBlock {
		d.previous = ' '
	}
	if (node.Kind() == ast.KindLink || node.Kind() == ast.KindImage) && !d.spend(&d.links, d.at(node)) {
		return nil
	}
	switch n := node.(type) {
	case *ast.Text:
		return d.textView(n)
	case *ast.Paragraph, *ast.TextBlock:
		return d.paragraph(n)
	case *ast.Heading:
		return d.heading(n)
	case *ast.Emphasis:
		return g.El(words.If(n.Level == 1, "em", "strong"), d.children(n))
	case *ast.CodeSpan:
		d.previous = '`'
		return h.Code(g.Text(d.literal(n)))
	case *ast.List:
		if !n.IsOrdered() {
			return h.Ul(d.children(n))
		}
		return h.Ol(g.If(n.Start != 1, g.Attr("start", strconv.Itoa(n.Start))), d.children(n))
	case *ast.ListItem:
		return h.Li(d.children(n))
	case *ast.Blockquote:
		return h.BlockQuote(d.children(n))
	case *ast.ThematicBreak:
		return h.Hr()
	case *ast.Link:
		address := d.resolve(d.at(n), unescape(n.Destination))
		if address == "" {
			return d.children(n)
		}
		return h.A(h.Href(address), g.If(len(n.Title) > 0, h.Title(unescape(n.Title))), d.children(n))
	case *ast.AutoLink:
		d.previous = '>'
		address := words.If(n.AutoLinkType == ast.AutoLinkEmail, "mailto:", "") + string(n.URL(d.source))
		return h.A(h.Href(d.resolve(d.at(n), address)), g.Text(string(n.Label(d.source))))
	case *ast.Image:
		d.previous = ')'
		return d.image(n)
	case *table.Table:
		return d.table(n)
	case *fence:
		return d.block(n)
	case *factNode:
		return g.Text(d.curl(d.answer(n)))
	case *formulaNode:
		return d.formula(n)
	}
	return d.children(node)
}

func (d *document) children(parent ast.Node) g.Group {
	if d.depth == maxDepth {
		d.fail(d.at(parent), "this is nested too deeply: the limit is %d levels", maxDepth)
		return nil
	}
	d.depth++
	defer func() { d.depth-- }()
	var nodes g.Group
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		nodes = append(nodes, d.view(n))
	}
	return nodes
}

// paragraph makes no difference between tight and loose lists, so a stray blank line changes nothing.
func (d *document) paragraph(n ast.Node) g.Node {
	if !n.HasChildren() {
		return nil
	}
	d.warnOfHabits(n)
	if n.Parent().Kind() == ast.KindListItem && n.PreviousSibling() == nil {
		return d.children(n)
	}
	if image, ok := n.FirstChild().(*ast.Image); ok && n.ChildCount() == 1 {
		return d.figure(image)
	}
	if first := n.Lines().At(0); strayFence.Match(first.Value(d.source)) {
		d.fail(d.at(n), "a block opens with three backticks, ```, on a line with only its name; the backtick key is usually left of 1")
	}
	return h.P(d.children(n))
}

var (
	strayFence = regexp.MustCompile("(?i)^('{3,}|´{3,}|`{1,2}) *(puzzle|claim|reveal|diagram|board)\\s*$")
	spaces     = regexp.MustCompile(`[ \t\n]+`)
	escapes    = regexp.MustCompile(`\\[[:punct:]]|&#?\w+;`)
)

func (d *document) textView(n *ast.Text) g.Node {
	text := unescape(n.Value(d.source))
	if n.SoftLineBreak() {
		text += " "
	}
	text = spaces.ReplaceAllString(text, " ")
	if d.previous == ' ' {
		text = strings.TrimPrefix(text, " ")
	}
	text = d.curl(text)
	if n.HardLineBreak() {
		d.previous = ' '
		return g.Group{g.Text(text), h.Br()}
	}
	return g.Text(text)
}

// curl gives the next piece of prose its typographic quotes.
func (d *document) curl(text string) string {
	var b strings.Builder
	for _, r := range text {
		opens := strings.ContainsRune(" ([‘“—–", d.previous)
		switch {
		case r == '"' && opens:
			r = '“'
		case r == '"':
			r = '”'
		case r == '\'' && opens:
			r = '‘'
		case r == '\'':
			r = '’'
		}
		b.WriteRune(r)
		d.previous = r
	}
	return b.String()
}

// unescape resolves Markdown's backslashes and character references.
func unescape(text []byte) string {
	return escapes.ReplaceAllStringFunc(string(text), func(escape string) string {
		if escape[0] == '\\' {
			return escape[1:]
		}
		return strings.Map(dropInvisible, html.UnescapeString(escape))
	})
}

// literal returns the text of a code span as it was typed.
func (d *document) literal(span *ast.CodeSpan) string {
	var b strings.Builder
	for n := span.FirstChild(); n != nil; n = n.NextSibling() {
		if text, ok := n.(*ast.Text); ok {
			b.Write(text.Value(d.source))
		}
	}
	return strings.ReplaceAll(b.String(), "\n", " ")
}

// plain returns the words of a node with no markup, for a title or an alt text.
func (d *document) plain(parent ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(parent, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Text:
			b.WriteString(unescape(n.Value(d.source)) + words.If(n.SoftLineBreak(), " ", ""))
		case *ast.AutoLink:
			b.Write(n.Label(d.source))
		case *factNode:
			b.WriteString(d.answer(n))
		case *formulaNode:
			b.WriteString(n.text)
		}
		return ast.WalkContinue, nil
	})
	return oneLine(b.String())
}

// table is wrapped in a frame that scrolls, and that a keyboard can reach to scroll it.
func (d *document) table(n *table.Table) g.Node {
	var rows g.Group
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells g.Group
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			align := cell.(*table.TableCell).Alignment
			isHeader := row == n.FirstChild() && cell.HasChildren()
			cells = append(cells, g.El(words.If(isHeader, "th", "td"),
				g.If(isHeader, h.Scope("col")),
				g.If(align == table.AlignCenter || align == table.AlignRight, h.Class("align-"+align.String())),
				d.view(cell)))
		}
		rows = append(rows, h.Tr(cells))
	}
	return h.Div(h.Class("table-frame"), h.TabIndex("0"), h.Table(h.THead(rows[0]), h.TBody(rows[1:])))
}
