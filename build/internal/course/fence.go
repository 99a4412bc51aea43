package course

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A fence is a block between two lines of backticks. Unlike goldmark's own, it
// knows whether it was closed, and one that holds Markdown has children.
type fence struct {
	ast.BaseBlock
	marker      string // the opening backticks or tildes
	indent      int
	name, extra string   // the first word after the marker, and the rest
	body        []string // its lines; in a block that holds Markdown, only the leading keys
	closed      bool
}

var kindFence = ast.NewNodeKind("Fence")

func (*fence) Kind() ast.NodeKind              { return kindFence }
func (f *fence) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

func (f *fence) text() string { return strings.Join(f.body, "\n") }

var (
	fenceLine = regexp.MustCompile("^([ \t]*)(`{3,}|~{3,})[ \t]*([^`\\s]*)[ \t]*([^`\n]*)\n?$")
	asideKey  = regexp.MustCompile(`(?i)^\s*(title|puzzle)\s*:`)
)

// readFence returns the fence that line would open, or nil.
func readFence(line []byte) *fence {
	match := fenceLine.FindSubmatch(line)
	if match == nil {
		return nil
	}
	return &fence{indent: len(match[1]), marker: string(match[2]), name: strings.ToLower(string(match[3])), extra: string(match[4])}
}

// reaches reports whether the marker of other is long enough to end f.
func (f *fence) reaches(other *fence) bool { return strings.HasPrefix(other.marker, f.marker) }

type fenceParser struct{}

func (fenceParser) Trigger() []byte                             { return []byte("`~") }
func (fenceParser) CanInterruptParagraph() bool                 { return true }
func (fenceParser) CanAcceptIndentedLine() bool                 { return true }
func (fenceParser) Close(ast.Node, text.Reader, parser.Context) {}

func (fenceParser) Open(_ ast.Node, reader text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if f := readFence(line); f != nil {
		return f, parser.NoChildren
	}
	return nil, parser.NoChildren
}

func (fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	f := node.(*fence)
	line, _ := reader.PeekLine()
	holdsMarkdown := slices.Contains(asideNames(), f.name)
	if next := readFence(line); next != nil && f.reaches(next) {
		switch {
		case next.name == "" && !endsInnerFence(f, next, pc):
			f.closed = true
			reader.AdvanceToEOL()
			return parser.Close
		case !holdsMarkdown:
			// The next block has begun. Stopping here lets it be checked too.
			return parser.Close
		}
	}
	content := strings.TrimSuffix(string(line), "\n")
	if holdsMarkdown && (f.HasChildren() || content != "" && !asideKey.MatchString(content)) {
		return parser.Continue | parser.HasChildren
	}
	margin := min(f.indent, len(content)-len(strings.TrimLeft(content, " \t")))
	f.body = append(f.body, content[margin:])
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// endsInnerFence reports whether closer belongs to a block inside f. So a
// nested block works even if the author forgot to lengthen the outer fence.
func endsInnerFence(f, closer *fence, pc parser.Context) bool {
	inside := false
	for _, block := range pc.OpenedBlocks() {
		if inner, ok := block.Node.(*fence); ok && inside && inner.marker == closer.marker {
			return true
		}
		inside = inside || block.Node == f
	}
	return false
}
