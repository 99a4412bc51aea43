package course

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A factNode is {{name position = stated answer; option; key: value}}.
type factNode struct {
	ast.BaseInline
	text   string
	closed bool
	asked  bool
	answer string
}

var kindFact = ast.NewNodeKind("Fact")

func (*factNode) Kind() ast.NodeKind              { return kindFact }
func (n *factNode) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type factParser struct{}

// factStart wants a word, so that a set of sets such as {{0, 1}, {2}} stays prose.
var factStart = regexp.MustCompile(`^\{\{ *[a-zA-Z]{3}`)

func (factParser) Trigger() []byte { return []byte("{") }

func (factParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !factStart.Match(line) {
		return nil
	}
	block.Advance(2)
	line, position := block.Position()
	inner, closed := readUntil(block, "}}")
	if !closed || strings.Contains(inner, "{{") {
		block.SetPosition(line, position)
		return &factNode{}
	}
	return &factNode{text: strings.TrimSpace(inner), closed: true}
}

// answer returns the words that stand in for n. A heading asks twice, for its id and its text.
func (d *document) answer(n *factNode) string {
	at := d.at(n)
	switch {
	case n.asked:
	case !n.closed:
		d.fail(at, "this {{ is never closed; end it with }}")
	case d.spend(&d.facts, at):
		n.answer = d.ask(at, n.text)
	}
	n.asked = true
	return n.answer
}

func (d *document) ask(at place, text string) string {
	head, options, _ := strings.Cut(text, ";")
	head, stated, isClaim := strings.Cut(head, "=")
	name, position, _ := strings.Cut(strings.TrimSpace(head), " ")
	name = strings.ToLower(strings.TrimSuffix(name, ":"))

	all := facts()
	i := slices.IndexFunc(all, func(f fact) bool { return f.name == name })
	if i < 0 {
		var names []string
		for _, f := range all {
			names = append(names, f.name)
		}
		d.fail(at, "the engine cannot be asked for %s; %s", words.Quote(name), words.Suggest(name, names))
		return ""
	}

	r := spec.Read(asBlock(position, options))
	say := r.Text("say")
	if say != "" && !isClaim {
		r.Fail("say", `your own words need an answer to be checked against, as in {{winner 1+4 = second; say: you lose}}`)
	}
	a := all[i].ask(question{r, d.engine})
	if isClaim && !r.Failed() {
		if objection := a.check(strings.TrimSpace(stated)); objection != "" {
			r.FailLine(0, objection)
		}
	}
	for _, p := range spec.Problems(r.Close()) {
		d.fail(at, "in {{%s}}: %s", strings.Trim(words.Quote(text), `"`), strings.Replace(p.Message, "a key of this block", "an option here", 1))
	}
	return words.If(say != "", say, a.text)
}

// asBlock rewrites an inline form as the lines of a block, so that one reader serves both.
func asBlock(position, options string) string {
	var lines []string
	if position != "" {
		lines = append(lines, "position: "+position)
	}
	for option := range strings.SplitSeq(options, ";") {
		if option = strings.TrimSpace(option); option != "" {
			lines = append(lines, option+words.If(strings.Contains(option, ":"), "", ": yes"))
		}
	}
	return strings.Join(lines, "\n")
}
