package site

import (
	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/build/internal/course"
)

// These are the places where a feature that spans the site joins the pages.

// headExtras ends the <head> of every page but 404.html.
func (s *site) headExtras(p page) g.Node {
	return g.Group{s.progressScripts(p), s.installLinks(p), s.kitExtras(p)}
}

// lessonEnd stands between a lesson's text and its links to the next.
func (s *site) lessonEnd(l *course.Lesson) g.Node {
	return g.Group{s.lessonWord(l)}
}

// lessonAttributes go on each link to a lesson, in the sidebar, the menu and the course map.
func (s *site) lessonAttributes(l *course.Lesson) g.Node {
	return g.Group{g.Attr("data-lesson", l.Slug), puzzlesAttribute(l)}
}

// finish runs when every other file is in s.files.
func (s *site) finish() {
	s.addOffline()
}
