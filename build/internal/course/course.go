// Package course turns a content folder into a checked course.
//
// Load cleans each file's text once, reads its Markdown, prerenders its
// widgets, puts every claim to the engine and follows every link. It carries on
// past a mistake, so that one run reports them all. docs/authoring.md
// describes the folder from an author's side.
package course

import (
	"io/fs"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/internal/progress"
	"github.com/club-kayles/kayles/puzzles"
)

// A Course is everything in a content folder, with no mistake left in it.
type Course struct {
	Settings
	Parts        []Part
	Lessons      []*Lesson
	TeacherNotes []*Page // teachers/*.md, in file order
	Glossary     Glossary
	Words        *progress.Course  // reads the words of the lessons, and of retired lists
	Files        map[string][]byte // pictures and downloads, by their path in the site
}

// A Part is a run of lessons under one title. It is never empty.
type Part struct {
	Title, Summary string
	Lessons        []*Lesson
}

// A Lesson is a page with a place in the course.
type Lesson struct {
	*Page
	Number int // counted from 1 in course order, whatever number the file has
}

// A Page is one Markdown file.
type Page struct {
	Slug    string
	Path    string // in the site, such as "four-counters/"
	Source  string // in the content folder, such as "lessons/02-four-counters.md"
	Title   string
	Summary string
	Minutes int // 0 if not given

	// These are for the teacher's kit. Each is a run of text, with no paragraph around it.
	Misconception, Reminder, Explain, Model Prose

	Body    Prose
	Puzzles []*puzzles.Puzzle // in reading order
	Live    bool              // some widget needs the engine
}

// Prose is finished HTML that can be placed on a page at any depth.
type Prose struct{ html string }

// rootMark stands for the way back to the site's root. Cleaning removes it from all input.
const rootMark = "\x01"

// View returns the HTML for a page that reaches the site's root by root, such as "../".
func (p Prose) View(root string) g.Node {
	return g.Raw(strings.ReplaceAll(p.html, rootMark, root))
}

// Empty reports whether there is nothing to show.
func (p Prose) Empty() bool { return p.html == "" }

func prose(nodes ...g.Node) Prose { return Prose{g.Group(nodes).String()} }

// A loader holds what the files of one course share while they are read.
type loader struct {
	*folder
	course     *Course
	engine     engine
	puzzleAt   map[string]place           // where each puzzle id is first used
	pages      map[string]bool            // the path of every page that a link may name
	anchors    map[string]map[string]bool // the ids on each Markdown page, by its path
	references []reference
	pictures   map[string]picture // by their path in the content folder
}

// Load reads the course in content. Problems name their files as being inside
// the folder label, and come in order of file and line. The course is nil
// unless every problem is a warning.
func Load(content fs.FS, label string) (*Course, []Problem) {
	l := &loader{
		folder:   newFolder(content, label),
		course:   &Course{Files: map[string][]byte{}},
		engine:   newEngine(),
		puzzleAt: map[string]place{},
		pages:    map[string]bool{},
		anchors:  map[string]map[string]bool{},
		pictures: map[string]picture{},
	}
	c := l.course
	parts := l.readSettings()
	lessons, notes := l.findLessons(), l.findTeacherNotes()
	for _, path := range builtInPages() {
		l.pages[path] = true
	}

	for _, file := range lessons {
		l.pages[WorksheetsPath+file.path] = true
	}

	for i, file := range lessons {
		c.Lessons = append(c.Lessons, &Lesson{Page: l.readPage(file), Number: i + 1})
	}
	for _, file := range notes {
		c.TeacherNotes = append(c.TeacherNotes, l.readPage(file))
	}
	c.Parts = divide(parts, lessons, c.Lessons)
	l.readGlossary()
	l.readWords()
	l.checkAnchors()
	l.warnOfMisplaced()

	if l.failed() {
		return nil, l.sorted()
	}
	return c, l.sorted()
}
