package site

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/build/internal/course"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles"
)

const teachersPath = "teachers/"

// addTeachers writes the teacher's kit.
func (s *site) addTeachers() {
	const about = "Class plans, worksheets, homework and a class table. Nobody signs in, and no name leaves the browser."
	root := rootOf(teachersPath)
	s.addPage(page{path: teachersPath, title: "Teacher’s kit", description: about, wide: true, body: g.Group{
		pageHead("", "Teacher’s kit", about),
		h.Div(h.Class("kit-top"), s.firstSteps(root), kitTools()),
		s.planCards(root),
		s.lessonMaterials(root),
		kitAdvice(root),
	}})
	for _, note := range s.course.TeacherNotes {
		s.addNote(note)
	}
	for _, l := range s.course.Lessons {
		s.addWorksheet(l)
		if !s.course.HideAnswers {
			s.addAnswerKey(l)
		}
	}
	s.addHomework()
}

// kitExtras are the styles and the script that only the teacher's pages need.
func (s *site) kitExtras(p page) g.Node {
	return g.If(strings.HasPrefix(p.path, teachersPath), g.Group{
		h.Link(h.Rel("stylesheet"), h.Href(p.root()+s.assets.kitStylesheet)),
		h.Script(h.Type("module"), h.Src(p.root()+s.assets.scripts+"print.js")),
	})
}

func linkTo(address, text string) g.Node { return h.A(h.Href(address), g.Text(text)) }

func (s *site) firstSteps(root string) g.Node {
	first := s.course.Lessons[0]
	step := func(lead string, rest ...g.Node) g.Node { return h.Li(h.B(g.Text(lead+" ")), g.Group(rest)) }
	var plan g.Node
	if notes := s.course.TeacherNotes; len(notes) > 0 {
		plan = step("Read a plan.", g.Text("The first is "), linkTo(root+notes[0].Path, notes[0].Title), g.Text("."))
	}
	return h.Section(h.Class("kit-steps"),
		h.H2(g.Text("Ten minutes to prepare")),
		h.Ol(
			step("Play it yourself.", g.Text("Try "), linkTo(root+first.Path, first.Title), g.Text(". You need not know the game: every puzzle has hints and a solution.")),
			plan,
			step("Print the worksheet.", linkTo(root+worksheetPath(first), "The one for lesson 1"), g.Text(" is your spare if the computers fail. Bring counters, coins or cubes.")),
			step("Put this site’s address on the board.", g.Text("After one visit, each computer can carry on without the network."))))
}

func kitTools() g.Node {
	tool := func(path, name, about, drawing string) g.Node {
		icon := h.SVG(h.Class("kit-icon"), g.Attr("viewBox", "0 0 24 24"), h.Aria("hidden", "true"), g.El("path", g.Attr("d", drawing)))
		return h.Li(h.A(h.Class("kit-card"), h.Href(path), icon, h.H3(g.Text(name)), h.P(g.Text(about))))
	}
	return h.Section(h.H2(h.Class("visually-hidden"), g.Text("Tools")), h.Ul(h.Class("kit-cards kit-tools"),
		tool("homework/", "Set homework", "Choose up to 12 puzzles. Get one link and its QR code.", "M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h3v3h4v4h-3M14 20v1M21 14v.1"),
		tool("class/", "Class table", "Paste names with their words or receipts. See who is stuck where.", "M3 4h18v16H3zM3 9h18M9 4v16M12.5 14.5l2 2 3.5-4"),
		tool("projector/", "Projector", "Large pins, for the class against the computer.", "M2 4h20M4 4v12h16V4M12 16v3l-3 2M12 19l3 2M9 8v5M12 8v5M15 8v5"),
		tool("embed/", "Embed a puzzle", "Put any one puzzle in a page of your own.", "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14")))
}

func (s *site) planCards(root string) g.Node {
	card := func(note *course.Page) g.Node {
		return h.Li(h.A(h.Class("kit-card"), h.Href(root+note.Path),
			g.If(note.Minutes > 0, h.P(h.Class("eyebrow"), g.Text(words.Count(note.Minutes, "minute")))),
			h.H3(g.Text(note.Title)), h.P(g.Text(note.Summary))))
	}
	return g.If(len(s.course.TeacherNotes) > 0, h.Section(h.Class("kit-section"),
		h.H2(h.ID("plans"), g.Text("Class plans")),
		h.Ul(h.Class("kit-cards"), g.Map(s.course.TeacherNotes, card))))
}

func (s *site) lessonMaterials(root string) g.Node {
	row := func(l *course.Lesson) g.Node {
		link := func(address, text string) g.Node {
			return h.A(h.Href(address), g.Text(text), h.Span(h.Class("visually-hidden"), g.Text(" for lesson "+strconv.Itoa(l.Number))))
		}
		return h.Li(
			h.H3(linkTo(root+l.Path, strconv.Itoa(l.Number)+". "+l.Title)),
			h.P(l.Misconception.View(root)),
			h.Div(link(root+worksheetPath(l), "Worksheet"),
				g.If(!s.course.HideAnswers, link(root+keyPath(l), "Answer key")),
				g.If(len(l.Puzzles) > 0, link("homework/#v=1&choose="+idsOf(l.Puzzles), "Homework"))))
	}
	about := "Each lesson, with the mistake to expect. Its worksheet sets the same puzzles on A4 or Letter, and ends with a question to explain."
	return h.Section(h.Class("kit-section"),
		h.H2(h.ID("worksheets"), g.Text("Worksheets")),
		h.P(g.Text(about+words.If(s.course.HideAnswers, " This course publishes no answer keys.", ""))),
		h.Ol(h.Class("kit-lessons"), g.Map(s.course.Lessons, row)))
}

func idsOf(list []*puzzles.Puzzle) string {
	var ids []string
	for _, p := range list {
		ids = append(ids, p.ID)
	}
	return strings.Join(ids, ",")
}

func kitAdvice(root string) g.Node {
	point := func(title string, text ...g.Node) g.Node { return h.Div(h.H3(g.Text(title)), h.P(text...)) }
	return h.Section(h.Class("kit-section"), h.H2(g.Text("Good to know")), h.Div(h.Class("kit-advice"),
		point("If the computers are wiped",
			g.Text("Each lesson ends with a six-character word. Have pupils copy it into their books. Typing it on "),
			linkTo(root+"progress/", "the progress page"), g.Text(" brings their results back.")),
		point("What a result means",
			g.Text("A puzzle is not opened, tried, solved with help, or solved alone. Alone means right first time, with no hint, undo or rewind.")),
		point("What a receipt is worth",
			g.Text("It fits one name and one homework, which deters copying. It proves nothing: a friend can do the work, and every solution is a few clicks away."))))
}

func (s *site) addNote(note *course.Page) {
	root := rootOf(note.Path)
	eyebrow := "For teachers" + words.If(note.Minutes > 0, " · "+words.Count(note.Minutes, "minute"), "")
	s.addPage(page{path: note.Path, title: note.Title, description: note.Summary, class: "kit-note", body: g.Group{
		printBar(root),
		pageHead(eyebrow, note.Title, note.Summary),
		h.Div(h.Class("prose"), note.Body.View(root)),
		s.editLink(note),
	}})
}
