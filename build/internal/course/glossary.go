package course

import (
	"cmp"
	"net/url"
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
	Lesson   *Lesson // that teaches it
	Link     string  // to where it is taught, from the site's root
}

func (l *loader) readGlossary() {
	page := &Page{Path: "glossary/", Source: l.find(".", "glossary.md", "glossary.md.txt")}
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
		address := d.resolve(at, unescape(link.Destination))
		if address == "" {
			return t
		}
		t.Link = strings.TrimPrefix(address, rootMark)
		if u, err := url.Parse(t.Link); err == nil {
			if i := slices.IndexFunc(d.course.Lessons, func(l *Lesson) bool { return l.Path == u.Path }); i >= 0 {
				t.Lesson = d.course.Lessons[i]
			}
		}
	}
	if t.Lesson == nil {
		d.fail(at, `link this term to the lesson that teaches it, as in "## [%s](name-of-lesson)"`, t.Name)
	}
	return t
}
