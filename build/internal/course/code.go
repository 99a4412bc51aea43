package course

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

var widgetKey = regexp.MustCompile(`(?im)^\s*(kind|position)\s*:`)

// code shows a block whose name is a programming language, or that has no name.
func (d *document) code(f *fence) g.Node {
	var lexer chroma.Lexer
	if f.name != "" {
		lexer = lexers.Get(f.name)
	}
	switch {
	case f.name != "" && lexer == nil:
		d.fail(d.at(f), "there is no block called %s; %s", words.Quote(f.name), words.Suggest(f.name, blockNames()))
		d.passOver(f)
	case f.name == "" && widgetKey.MatchString(f.text()):
		d.warn(d.at(f), "this block has no name, so it is shown as plain text; for a puzzle, open it with %spuzzle", f.marker)
	case (f.name == "yaml" || f.name == "yml") && widgetKey.MatchString(f.text()):
		d.warn(d.at(f), "this block is shown as code; for a puzzle, open it with %spuzzle", f.marker)
	}
	return d.highlight(d.at(f), lexer, f.text())
}

// listing shows a file that lies beside the lesson, so that the code a pupil reads is code that runs.
func (d *document) listing(f *fence) g.Node {
	r := spec.Read(f.text())
	name, region, title := r.Need("file"), r.Text("region"), oneLine(r.Text("title"))
	defer func() { d.failBlock(d.at(f), r.Close()) }()
	if name == "" {
		return nil
	}
	source, err := d.locate(d.page.Source, strings.ReplaceAll(name, `\`, "/"))
	if err != nil {
		r.Fail("file", "the file "+words.Quote(name)+" "+err.Error())
		return nil
	}
	text, ok := d.readText(source)
	if !ok {
		return nil
	}
	lines, ok := excerpt(text, region)
	if !ok {
		r.Fail("region", name+` has no comment "region `+region+`" with a comment "endregion" below it`)
	}
	if title == "" {
		title = path.Base(source)
	}
	return h.Figure(h.Class("listing"), h.FigCaption(g.Text(title)), d.highlight(d.at(f), lexers.Match(path.Base(source)), strings.Join(lines, "\n")))
}

var (
	regionMark      = regexp.MustCompile(`^\s*(?://|#|--|;|%)\s*#?(?:region\s+(\S+)|endregion(?:\s+\S+)?)\s*$`)
	buildConstraint = regexp.MustCompile(`^//go:build `)
)

// excerpt returns the lines of a region, or of all the text if region is "", less the lines that mark regions.
func excerpt(text, region string) (lines []string, ok bool) {
	depth := 0 // of regions, counted from the wanted one
	for line := range strings.SplitSeq(text, "\n") {
		mark := regionMark.FindStringSubmatch(line)
		switch {
		case mark == nil:
			if (region == "" || depth > 0) && !buildConstraint.MatchString(line) {
				lines = append(lines, strings.TrimRight(line, " \t"))
			}
		case mark[1] == "" && depth > 0:
			if depth--; depth == 0 {
				return dedent(lines), true
			}
		case mark[1] != "" && (depth > 0 || strings.EqualFold(mark[1], region)):
			depth++
		}
	}
	return lines, region == ""
}

func dedent(lines []string) []string {
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if first < 0 {
		return nil
	}
	margin := strings.TrimSuffix(lines[first], strings.TrimLeft(lines[first], " \t"))
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, margin)
	}
	return lines
}

// highlight marks up code with chroma's class names. A nil lexer leaves it plain.
func (d *document) highlight(at place, lexer chroma.Lexer, code string) g.Node {
	if len(code) > spec.MaxBytes {
		d.fail(at, "this code is too long to show: the limit is %d kB", spec.MaxBytes/1000)
		return nil
	}
	code = strings.Trim(code, "\n")
	nodes := g.Group{g.Text(code)}
	if lexer != nil {
		if tokens, err := chroma.Coalesce(lexer).Tokenise(nil, code); err == nil {
			nodes = nil
			for _, token := range tokens.Tokens() {
				nodes = append(nodes, tokenView(token))
			}
		}
	}
	return h.Pre(h.Class("chroma"), h.TabIndex("0"), h.Code(nodes))
}

// tokenView uses only the few classes that the stylesheet colours, which keeps a listing small.
func tokenView(token chroma.Token) g.Node {
	for _, kind := range []chroma.TokenType{
		chroma.Keyword, chroma.OperatorWord, chroma.Comment, chroma.LiteralString, chroma.LiteralNumber, chroma.NameFunction, chroma.NameBuiltin,
	} {
		if token.Type == kind || token.Type.SubCategory() == kind || token.Type.Category() == kind {
			return h.Span(h.Class(chroma.StandardTypes[kind]), g.Text(token.Value))
		}
	}
	return g.Text(token.Value)
}
