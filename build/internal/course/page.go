package course

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/club-kayles/kayles/puzzles/spec"
)

// A document is one Markdown text on its way to being HTML.
type document struct {
	*loader
	*sheet
	source     []byte
	lineStarts []int
	start      place // of the source's first line
	depth      int
	previous   rune // the last character of prose, which tells an opening quote from a closing one
}

// A sheet is what the texts of one file add up to.
type sheet struct {
	page     *Page
	headings []*heading
	reveals  []revealOf
	quotas
	lastPuzzle string
	ids        map[string]bool
}

func (l *loader) newSheet(page *Page) *sheet {
	s := &sheet{page: page, quotas: newQuotas(), ids: map[string]bool{}}
	if _, clash := l.anchors[page.Path]; !clash {
		l.anchors[page.Path] = s.ids
	}
	return s
}

// parse reads text, whose first line is at start.
func (l *loader) parse(s *sheet, start place, text string) (*document, ast.Node) {
	d := &document{loader: l, sheet: s, source: []byte(text), start: start, previous: ' '}
	offset := 0
	for line := range strings.Lines(text) {
		d.lineStarts = append(d.lineStarts, offset)
		offset += len(line)
	}
	return d, parseMarkdown(d.source)
}

// at returns the line on which n starts.
func (d *document) at(n ast.Node) place {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return d.start.below(max(sort.SearchInts(d.lineStarts, n.Pos()+1)-1, 0))
}

// readPage returns a page even for a file that is wrong, so that links to it are still checked.
func (l *loader) readPage(file pageFile) *Page {
	page := &Page{Slug: file.slug, Path: file.path, Source: file.source}
	text, ok := l.readText(file.source)
	if !ok {
		return page
	}
	s := l.newSheet(page)
	body, start := l.readFrontMatter(s, tidy(text))
	soundSoFar := l.errors[file.source] == 0
	d, root := l.parse(s, start, body)
	if first, ok := root.FirstChild().(*ast.Heading); ok {
		if title := d.plain(first); page.Title == "" || first.Level == 1 && title == page.Title {
			page.Title = title
			root.RemoveChild(root, first)
		}
	}
	if page.Title == "" && soundSoFar {
		l.fail(place{file.source, 1}, `this page has no title; start it with a line such as "# Four counters"`)
	}
	nodes := d.children(root)
	d.finish()
	page.Body = prose(nodes)
	return page
}

// finish settles what had to wait until every puzzle on the page was known.
func (d *document) finish() {
	d.checkReveals()
	d.nameHeadings()
}

var (
	// A word processor turns the three hyphens into a dash.
	frontMatterRule = regexp.MustCompile(`^\s*(-{3,}|[–—][-–—]*)\s*$`)
	frontMatterKey  = regexp.MustCompile(`(?i)^\s*(title|summary|minutes|misconception|reminder|explain|model)\s*:`)
)

// readFrontMatter fills in the page's details, and returns the text below them and where that starts.
func (l *loader) readFrontMatter(s *sheet, text string) (string, place) {
	top := place{s.page.Source, 1}
	lines := strings.SplitAfter(text, "\n")
	open := 0
	for open < len(lines)-1 && lines[open] == "\n" {
		open++
	}
	if !frontMatterRule.MatchString(lines[open]) {
		if frontMatterKey.MatchString(lines[open]) {
			l.fail(top.below(open), "these details need a line of three hyphens, ---, above them and another below")
		}
		return text, top
	}
	dropComments(lines[open+1:])
	end := open + 1
	for end < len(lines) && !frontMatterRule.MatchString(lines[end]) && !startsBody(lines[end]) {
		end++
	}
	if end == len(lines) || startsBody(lines[end]) {
		l.fail(top.below(open), "the front matter that starts here is never closed; add a line of three hyphens, ---, below its last key")
		return strings.Join(lines[open+1:], ""), top.below(open + 1)
	}
	l.readDetails(s, top.below(open), strings.Join(lines[open+1:end], ""))
	return strings.Join(lines[end+1:], ""), top.below(end + 1)
}

// dropComments blanks the "# comments" of front matter that has nothing else but keys before its closing line.
func dropComments(lines []string) {
	end := slices.IndexFunc(lines, func(line string) bool {
		return line != "\n" && !strings.HasPrefix(line, " ") && !strings.HasPrefix(line, "# ") && !frontMatterKey.MatchString(line)
	})
	if end < 0 || !frontMatterRule.MatchString(lines[end]) {
		return
	}
	for i, line := range lines[:end] {
		// After a blank line, it is more likely the heading below front matter that was never closed.
		if strings.HasPrefix(line, "# ") && (i == 0 || lines[i-1] != "\n") {
			lines[i] = " \n"
		}
	}
}

func startsBody(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "## ")
}

func (l *loader) readDetails(s *sheet, at place, text string) {
	r := spec.Read(text)
	sentence := func(key string) Prose {
		return l.sentence(s, at.below(r.Line(key, 0)), r.Text(key))
	}
	p := s.page
	p.Title = oneLine(r.Text("title"))
	p.Summary = oneLine(r.Text("summary"))
	p.Minutes = r.Int("minutes", 0, 1, 600)
	p.Misconception = sentence("misconception")
	p.Reminder = sentence("reminder")
	p.Explain = sentence("explain")
	p.Model = sentence("model")
	l.failBlock(at, r.Close())
}

// sentence renders a key's value as Markdown that stays within its line.
func (l *loader) sentence(s *sheet, at place, text string) Prose {
	d := &document{loader: l, sheet: s, source: []byte(text), start: at, previous: ' '}
	if paragraph := parseSentence(d.source).FirstChild(); paragraph != nil {
		return prose(d.children(paragraph))
	}
	return Prose{}
}
