package course

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/internal/words"
)

// A Glossary is glossary.md. It is empty if the course has no such file.
type Glossary struct {
	Intro Prose
	Terms []Term // in alphabetical order
	Live  bool   // some widget needs the engine
}

// A Term is one entry of the glossary.
type Term struct {
	Name, ID string
	Meaning  Prose
	Lesson   *Lesson // that teaches it, or nil if the course has none
	Link     string  // to where it is taught, from the site's root, or ""
}

func (l *loader) readGlossary() {
	page := &Page{Path: "glossary/", Source: l.find(".", glossaryNames()...)}
	s := l.newSheet(page)
	if page.Source == "" {
		return
	}
	text, ok := l.readText(page.Source)
	if !ok {
		return
	}
	body, start := l.readFrontMatter(s, tidy(text))
	d, root := l.parse(s, start, body)

	var terms []Term
	sections := []g.Group{nil} // the introduction, then each term's meaning
	for n := root.FirstChild(); n != nil; n = n.NextSibling() {
		switch hd, _ := n.(*ast.Heading); {
		case hd == nil:
			sections[len(terms)] = append(sections[len(terms)], d.view(n))
		case hd.Level > 1 || n != root.FirstChild():
			terms, sections = append(terms, d.term(hd)), append(sections, nil)
		}
	}
	d.finish()
	for i := range terms {
		terms[i].Meaning = prose(sections[i+1])
	}
	slices.SortFunc(terms, func(a, b Term) int { return cmp.Compare(a.ID, b.ID) })
	l.course.Glossary = Glossary{prose(sections[0]), terms, page.Live}
}

// term reads a heading of the form "## [mex](missing-number)".
func (d *document) term(hd *ast.Heading) Term {
	at := d.at(hd)
	t := Term{Name: d.plain(hd)}
	t.ID = cmp.Or(slugOf(t.Name), "term")
	if d.ids[t.ID] {
		d.fail(at, "%s is in the glossary twice; keep one of them", words.Quote(t.Name))
	}
	d.ids[t.ID] = true
	if next := hd.NextSibling(); next == nil || next.Kind() == ast.KindHeading {
		d.fail(at, "say what %s means, in a paragraph below this line", words.Quote(t.Name))
	}

	if link, ok := hd.FirstChild().(*ast.Link); ok {
		t.Lesson, t.Link = d.taughtIn(at, t.Name, unescape(link.Destination))
	}
	return t
}

// taughtIn follows a term's link. A lesson or heading that has gone is only a
// warning: the glossary links to every lesson, and any of them may be deleted.
func (d *document) taughtIn(at place, term, link string) (lesson *Lesson, address string) {
	name, anchor, _ := strings.Cut(strings.TrimSpace(link), "#")
	page, _ := d.pageNamed(decodePath(name))
	i := slices.IndexFunc(d.course.Lessons, func(l *Lesson) bool { return l.Path == page })
	switch {
	case scheme.MatchString(name):
		d.fail(at, `a term links to the lesson that teaches it, as in "## [%s](name-of-lesson)"; put other links in the text below`, term)
		return nil, ""
	case i < 0:
		d.warn(at, "there is no lesson %s, so this term is shown without a link%s", words.Quote(name),
			cmp.Or(didYouMean(page, d.pages), `; name another lesson, change this line to "## `+term+`", or delete the term`))
		return nil, ""
	}
	anchor = strings.ToLower(decodePath(anchor))
	if ids, known := d.anchors[page]; known && anchor != "" && !ids[anchor] {
		d.warn(at, "the page %s has no heading or puzzle %s, so this term links to its top%s", page, words.Quote(anchor),
			cmp.Or(didYouMean(anchor, ids), mendAnchor))
		anchor = ""
	}
	return d.course.Lessons[i], escapePath(page) + words.If(anchor != "", "#"+escapePath(anchor), "")
}
