package course

import (
	"bytes"
	"regexp"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// parseMarkdown is CommonMark with tables, less what damages a lesson without
// a word. There is no HTML, so "a<b and b>c" keeps its middle, and no indented
// code, so an indented paragraph is still a paragraph.
func parseMarkdown(source []byte) ast.Node {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(shallow{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(anyIndent{parser.NewATXHeadingParser()}, 600),
			util.Prioritized(shallow{fenceParser{}}, 700),
			util.Prioritized(shallow{parser.NewBlockquoteParser()}, 800),
			util.Prioritized(anyIndent{parser.NewParagraphParser()}, 1000),
		),
		inlineParsers(),
		parser.WithParagraphTransformers(
			util.Prioritized(parser.LinkReferenceParagraphTransformer, 100),
			util.Prioritized(extension.NewTableParagraphTransformer(), 200),
		),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
	).Parse(text.NewReader(source))
}

// parseSentence reads one line as a paragraph, even if it starts like a list.
func parseSentence(source []byte) ast.Node {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		inlineParsers(),
	).Parse(text.NewReader(source))
}

func inlineParsers() parser.Option {
	return parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(factParser{}, 110),
		util.Prioritized(formulaParser{}, 120),
		util.Prioritized(linkParser{parser.NewLinkParser()}, 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(starParser{parser.NewEmphasisParser()}, 500),
		util.Prioritized(extension.NewLinkifyParser(extension.WithLinkifyAllowedProtocols([]string{"https:", "http:"})), 600),
	)
}

type anyIndent struct{ parser.BlockParser }

func (anyIndent) CanAcceptIndentedLine() bool { return true }

// shallow opens no block past maxDepth, since each open block is visited for every line.
type shallow struct{ parser.BlockParser }

func (p shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		depth++
	}
	if depth > maxDepth {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// linkParser also reads a file's name with spaces in it, as every screenshot has.
// CommonMark would leave the whole link on the page as text.
type linkParser struct{ parser.InlineParser }

var spacedName = regexp.MustCompile(`^\]\(((?:[^()<>"\n]|\(\d+\)){1,200}\.[a-zA-Z]\w{1,3})(?: +"[^"\n]*")?\)`)

func (p linkParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if match := spacedName.FindSubmatch(line); match != nil {
		// The spaces are hidden while goldmark reads. Its node shares these bytes, and so gets them back.
		name := bytes.TrimLeft(match[1], " ")
		defer copy(name, bytes.Clone(name))
		copy(name, bytes.ReplaceAll(name, []byte(" "), []byte("_")))
	}
	return p.InlineParser.Parse(parent, block, pc)
}

// CloseBlock lets goldmark's parser give back the square brackets that opened no link.
func (p linkParser) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	p.InlineParser.(parser.CloseBlocker).CloseBlock(parent, block, pc)
}

// starParser reads emphasis, but leaves alone the stars of "2*3", "a*b" and "(*1, *2)".
type starParser struct{ parser.InlineParser }

func (p starParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, _ := block.PeekLine()
	node := p.InlineParser.Parse(parent, block, pc)
	if stars, ok := node.(*parser.Delimiter); ok {
		after, _ := utf8.DecodeRune(line[stars.Length:])
		if unicode.IsDigit(after) || after == '(' || stars.Length == 1 && unicode.IsLetter(after) {
			stars.CanClose = false
			stars.CanOpen = stars.CanOpen && (stars.Length > 1 || !isAlphanumeric(before) && before != ')')
		}
	}
	return node
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
