package site

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/app"
	"github.com/club-kayles/kayles/build/internal/course"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles"
)

func keyPath(l *course.Lesson) string { return course.KeysPath + l.Path }

func worksheetPath(l *course.Lesson) string { return course.WorksheetsPath + l.Path }

func (s *site) addWorksheet(l *course.Lesson) {
	path := worksheetPath(l)
	root := rootOf(path)
	var questions g.Group
	for _, p := range l.Puzzles {
		questions = append(questions, setQuestion(p))
	}
	questions = append(questions, h.Li(h.H2(explainQuestion(l, root)), ruledLines(6)))
	blank := func(name string) g.Node { return h.Span(g.Text(name)) }
	s.addPage(page{path: path, title: "Worksheet: " + l.Title, class: "paper-page", body: g.Group{
		printBar(root,
			h.A(h.Href(root+l.Path), g.Text("The lesson")),
			g.If(!s.course.HideAnswers, h.A(h.Href(root+keyPath(l)), g.Text("Answer key")))),
		h.Article(h.Class("paper"),
			s.paperHead(l, "Worksheet"),
			h.P(h.Class("paper-blanks"), blank("Name"), blank("Class"), blank("Date")),
			g.If(showsPins(l), h.P(h.Class("paper-rules"), h.B(g.Text("The rules, unless a question changes them. ")),
				g.Text("Take turns. Knock down one pin, or two that stand side by side. Gaps never close. The last move wins."))),
			h.Ol(h.Class("questions"), questions)),
	}})
}

func (s *site) addAnswerKey(l *course.Lesson) {
	path := keyPath(l)
	root := rootOf(path)
	var questions g.Group
	for _, p := range l.Puzzles {
		questions = append(questions, answeredQuestion(p))
	}
	questions = append(questions, h.Li(h.H2(explainQuestion(l, root)), h.P(h.Class("paper-answer"), modelAnswer(l, root))))
	s.addPage(page{path: path, title: "Answer key: " + l.Title, class: "paper-page", body: g.Group{
		printBar(root, h.A(h.Href(root+l.Path), g.Text("The lesson")), h.A(h.Href(root+worksheetPath(l)), g.Text("Worksheet"))),
		h.Article(h.Class("paper paper-key"),
			s.paperHead(l, "Answer key"),
			g.If(!l.Misconception.Empty(), h.P(h.Class("paper-rules"), h.B(g.Text("Watch for this. ")), l.Misconception.View(root))),
			h.Ol(h.Class("questions"), questions)),
	}})
}

func (s *site) paperHead(l *course.Lesson, what string) g.Node {
	return pageHead(s.course.Title+" · Lesson "+strconv.Itoa(l.Number)+" · "+what, l.Title, "")
}

func showsPins(l *course.Lesson) bool {
	return slices.ContainsFunc(l.Puzzles, func(p *puzzles.Puzzle) bool {
		return slices.ContainsFunc(p.Task.Sheet().Parts, func(part puzzles.Part) bool { return part.Figure.Pins.Len() > 0 })
	})
}

// explainQuestion is the lesson's own, or else one that suits any lesson.
func explainQuestion(l *course.Lesson, root string) g.Node {
	switch {
	case !l.Explain.Empty():
		return g.Group{g.Text("Explain. "), l.Explain.View(root)}
	case len(l.Puzzles) > 0:
		return g.Text("Explain why your answer to question " + strconv.Itoa(len(l.Puzzles)) + " is right.")
	}
	return g.Text("Explain the main idea of this lesson to someone who missed it, and say why it is true.")
}

func modelAnswer(l *course.Lesson, root string) g.Node {
	label := h.B(g.Text("Model answer. "))
	switch {
	case !l.Model.Empty():
		return g.Group{label, l.Model.View(root)}
	case l.Explain.Empty() && len(l.Puzzles) > 0:
		last := l.Puzzles[len(l.Puzzles)-1]
		return g.Group{label, g.Text(last.Task.Solution() + " " + last.Why)}
	}
	return g.Text("This lesson gives no model answer. Look for a reason that covers every case, not only an example.")
}

func setQuestion(p *puzzles.Puzzle) g.Node {
	sheet := p.Task.Sheet()
	// Putting steps in order needs a box beside each, not a line below it.
	_, numbered := p.Task.(*puzzles.Argument)
	var parts g.Group
	for i, part := range sheet.Parts {
		answer := h.Ul(h.Class("paper-options"), g.Map(part.Options, func(option string) g.Node { return h.Li(g.Text(option)) }))
		if len(part.Options) == 0 {
			answer = g.If(len(sheet.Parts) > 1 || part.Prompt != "", h.Span(h.Class(words.If(numbered, "paper-box", "paper-blank"))))
		}
		parts = append(parts, partView(part, letterOf(i, len(sheet.Parts)), answer))
	}
	return h.Li(h.H2(g.Text(p.Question)), h.P(g.Text(sheet.Task)), partList(sheet, parts), g.If(!numbered, ruledLines(linesFor(p))))
}

// linesFor gives more room to work where a question asks for more than ticks.
func linesFor(p *puzzles.Puzzle) int {
	if _, isForm := p.Task.(*puzzles.Form); isForm {
		return 2
	}
	return 3
}

func answeredQuestion(p *puzzles.Puzzle) g.Node {
	sheet := p.Task.Sheet()
	form, isForm := p.Task.(*puzzles.Form)
	argument, isArgument := p.Task.(*puzzles.Argument)
	var parts g.Group
	for i, part := range sheet.Parts {
		letter := letterOf(i, len(sheet.Parts))
		switch {
		case isForm:
			parts = append(parts, partView(part, letter, h.P(h.Class("paper-answer"), h.B(g.Text(words.Sentence(form.Items[i].Answer))), g.Text(" "+form.Items[i].Why))))
		case isArgument:
			step := slices.Index(argument.Order, i) + 1
			parts = append(parts, partView(part, letter, h.B(h.Class("paper-answer"), g.Text(words.If(step > 0, "Step "+strconv.Itoa(step), "Leave out")))))
		case hasFigure(part):
			parts = append(parts, partView(part, letter, nil))
		}
	}
	return h.Li(h.H2(g.Text(p.Question)), partList(sheet, parts),
		g.If(!isForm && !isArgument, h.P(h.Class("paper-answer"), g.Text(p.Task.Solution()))))
}

func letterOf(i, parts int) string { return words.If(parts > 1, puzzles.Letter(i), "") }

func hasFigure(part puzzles.Part) bool { return part.Figure.Pins.Len() > 0 || part.Figure.Myles != "" }

func partList(sheet puzzles.Sheet, parts g.Group) g.Node {
	return g.If(parts != nil, h.Ul(h.Class("paper-parts"+words.If(slices.ContainsFunc(sheet.Parts, hasFigure), " paper-pictures", "")), parts))
}

func partView(part puzzles.Part, letter string, answer g.Node) g.Node {
	return h.Li(
		g.If(letter+part.Prompt != "", h.P(g.If(letter != "", h.B(g.Text(letter+" "))), g.Text(part.Prompt))),
		app.Figure(part.Figure), answer)
}

// ruledLines are borders, because browsers leave backgrounds off the paper.
func ruledLines(n int) g.Node {
	return h.Div(h.Class("paper-lines"), g.Group(slices.Repeat([]g.Node{h.Div()}, n)))
}

// printBar stands above a page that is meant for paper, and is not printed.
func printBar(root string, links ...g.Node) g.Node {
	return h.Nav(h.Class("print-bar"), h.Aria("label", "This page"),
		h.A(h.Href(root+teachersPath), g.Text("Teacher’s kit")), g.Group(links),
		h.Button(h.Class("button primary"), h.Type("button"), g.Attr("data-print"), g.Text("Print")))
}
