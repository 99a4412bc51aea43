package course

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/internal/words"
)

// A formulaNode is $inline$ or $$displayed$$ mathematics.
type formulaNode struct {
	ast.BaseInline
	text      string
	displayed bool
}

var kindFormula = ast.NewNodeKind("Formula")

func (*formulaNode) Kind() ast.NodeKind              { return kindFormula }
func (n *formulaNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type formulaParser struct{}

func (formulaParser) Trigger() []byte { return []byte("$") }

// Parse leaves prices alone: in "$5 or $6" the second dollar follows a space, and in "$5-$6" a digit follows it.
func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if bytes.HasPrefix(line, []byte("$$")) {
		block.Advance(2)
		if inner, ok := readUntil(block, "$$"); ok {
			return &formulaNode{text: strings.TrimSpace(inner), displayed: true}
		}
		return nil
	}
	block.Advance(1)
	inner, ok := readUntil(block, "$")
	if next := block.Peek(); !ok || inner == "" || inner != strings.TrimSpace(inner) || '0' <= next && next <= '9' {
		return nil
	}
	return &formulaNode{text: inner}
}

// readUntil advances past closer, which may be on a later line, and returns what came before it.
func readUntil(block text.Reader, closer string) (string, bool) {
	var inner []byte
	for len(inner) < maxInlineBytes {
		line, _ := block.PeekLine()
		if line == nil {
			break
		}
		line = line[:min(len(line), maxInlineBytes-len(inner))]
		if end := bytes.Index(line, []byte(closer)); end >= 0 {
			block.Advance(end + len(closer))
			return spaces.ReplaceAllString(string(inner)+string(line[:end]), " "), true
		}
		inner = append(inner, line...)
		block.AdvanceLine()
	}
	return "", false
}

func (d *document) formula(n *formulaNode) g.Node {
	const longestUnbroken = 24
	d.previous = '$'
	nodes, err := typeset(formulaToken.FindAllString(n.text, -1), 0)
	if err != nil {
		d.fail(d.at(n), "in the formula %s, %v", words.Quote(n.text), err)
	}
	class := "formula"
	if n.displayed {
		class += " formula-displayed"
	} else if utf8.RuneCountInString(n.text) <= longestUnbroken {
		class += " formula-short"
	}
	return h.Span(h.Class(class), nodes)
}

var formulaToken = regexp.MustCompile(`\\text\{[^}]*\}|"[^"]*"|\\[a-zA-Z]+|\\.|\pL+|\d+|<=|>=|!=|->|=>|\.\.\.|.`)

// symbols pairs what is typed with what is shown.
func symbols() map[string]string {
	return map[string]string{
		"<=": "≤", ">=": "≥", "!=": "≠", "->": "→", "=>": "⇒", "...": "…", "-": "−", "'": "′",
		`\le`: "≤", `\leq`: "≤", `\ge`: "≥", `\geq`: "≥", `\ne`: "≠", `\neq`: "≠", `\lt`: "<", `\gt`: ">",
		`\approx`: "≈", `\equiv`: "≡", `\oplus`: "⊕", `\times`: "×", `\cdot`: "·", `\div`: "÷", `\pm`: "±", `\sqrt`: "√",
		`\dots`: "…", `\ldots`: "…", `\cdots`: "⋯", `\to`: "→", `\in`: "∈", `\notin`: "∉", `\infty`: "∞", `\ast`: "∗",
		`\quad`: "\u2003", `\,`: "\u2009", `\ `: " ", `\{`: "{", `\}`: "}", `\_`: "_", `\^`: "^", `\%`: "%", `\|`: "|", `\*`: "*",
	}
}

func typeset(tokens []string, depth int) (g.Group, error) {
	if depth == maxDepth {
		return nil, errors.New("too many subscripts are nested")
	}
	shown := symbols()
	var nodes g.Group
	for len(tokens) > 0 {
		token := tokens[0]
		tokens = tokens[1:]
		switch symbol, isSymbol := shown[token]; {
		case token == "_" || token == "^":
			script, rest, err := cutScript(tokens)
			if err != nil {
				return nil, errors.New(token + " " + err.Error())
			}
			inner, err := typeset(script, depth+1)
			if err != nil {
				return nil, err
			}
			nodes, tokens = append(nodes, g.El(words.If(token == "_", "sub", "sup"), inner)), rest
		case isSymbol:
			nodes = append(nodes, g.Text(symbol))
		case strings.HasPrefix(token, `\text{`):
			nodes = append(nodes, g.Text(token[len(`\text{`):len(token)-1]))
		case len(token) > 1 && token[0] == '"':
			nodes = append(nodes, g.Text(token[1:len(token)-1]))
		case token[0] == '\\':
			return nil, errors.New(token + " is not known; type the symbol itself, or see the list in the authoring guide")
		case isVariable(token):
			nodes = append(nodes, h.Var(g.Text(token)))
		default:
			nodes = append(nodes, g.Text(token))
		}
	}
	return nodes, nil
}

// cutScript takes a subscript or superscript, one token or a group in braces, from the front of tokens.
func cutScript(tokens []string) (script, rest []string, err error) {
	if len(tokens) == 0 || tokens[0] == " " {
		return nil, nil, errors.New("needs a letter or a number straight after it")
	}
	if tokens[0] != "{" {
		return tokens[:1], tokens[1:], nil
	}
	open := 0
	for i, token := range tokens {
		switch token {
		case "{":
			open++
		case "}":
			if open--; open == 0 {
				return tokens[1:i], tokens[i+1:], nil
			}
		}
	}
	return nil, nil, errors.New("is followed by a { that is never closed")
}

var shortRun = regexp.MustCompile(`^\pL{1,2}$`)

func isVariable(token string) bool {
	return shortRun.MatchString(token) && !slices.Contains([]string{"if", "in", "is", "of", "or", "so", "to"}, token)
}
