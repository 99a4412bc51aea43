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
			reminders(l, root),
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

// reminders let a worksheet stand without its lesson: the rules of each game that it draws, and the lesson's own reminder.
func reminders(l *course.Lesson, root string) g.Node {
	var pins, myles bool
	for _, p := range l.Puzzles {
		for _, part := range p.Task.Sheet().Parts {
			pins, myles = pins || part.Figure.Pins.Len() > 0, myles || part.Figure.Myles != ""
		}
	}
	return g.If(pins || myles || !l.Reminder.Empty(), h.Div(h.Class("paper-rules"),
		g.If(pins, h.P(h.B(g.Text("The rules, unless a question changes them. ")),
			g.Text("Take turns. Knock down one pin, or two that stand side by side. Gaps never close. The last move wins."))),
		g.If(myles, h.P(h.B(g.Text("The rules. ")),
			g.Text("Both players run towards 24. Move a man for each die and then, if you played both, a 6. Only the top man of a point can move. "+
				"You cannot land on two or more men with an enemy on top. Land on a lone enemy and he is hit: he starts again from the bar, before point 1. "+
				"Move a man past 24 to bear him off."))),
		g.If(!l.Reminder.Empty(), h.P(l.Reminder.View(root)))))
}

// explainQuestion is the lesson's own, or else one that suits any lesson.
func explainQuestion(l *course.Lesson, root string) g.Node {
	switch {
	case !l.Explain.Empty():
		return l.Explain.View(root)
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
	var shared g.Node
	if form, ok := p.Task.(*puzzles.Form); ok && form.Figure.Myles != "" {
		shared, sheet.Parts[0].Figure = app.Figure(form.Figure), puzzles.Figure{}
	}
	// Putting steps in order needs a box beside each, not a line below it.
	_, numbered := p.Task.(*puzzles.Argument)
	// A form's task is worded for the screen, where its options are buttons.
	if _, isForm := p.Task.(*puzzles.Form); isForm && slices.ContainsFunc(sheet.Parts, func(part puzzles.Part) bool { return part.Options != nil }) {
		sheet.Task += " Circle your answers."
	}
	var parts g.Group
	for i, part := range sheet.Parts {
		answer := h.Ul(h.Class("paper-options"), g.Map(part.Options, func(option string) g.Node { return h.Li(g.Text(option)) }))
		if len(part.Options) == 0 {
			answer = g.If(len(sheet.Parts) > 1 || part.Prompt != "", h.Span(h.Class(words.If(numbered, "paper-box", "paper-blank"))))
		}
		parts = append(parts, partView(part, letterOf(i, len(sheet.Parts)), answer))
	}
	return h.Li(h.H2(g.Text(p.Question)), h.P(g.Text(sheet.Task)), h.Div(h.Class("paper-work"), shared, partList(sheet, parts), roomFor(p.Task)))
}

// roomFor gives more room to work where a question asks for more than ticks.
func roomFor(task puzzles.Task) g.Node {
	switch task.(type) {
	case *puzzles.Argument, *puzzles.MylesTurn, *puzzles.Walkthrough:
		return nil
	case *puzzles.MylesRolls:
		return rollGrid()
	case *puzzles.Form, *puzzles.Graph:
		return ruledLines(1)
	}
	return ruledLines(3)
}

// rollGrid has a square to shade for each roll of two dice.
func rollGrid() g.Node {
	head := g.Group{h.Td()}
	var rows g.Group
	for die := 1; die <= 6; die++ {
		face := g.Text(strconv.Itoa(die))
		head = append(head, h.Th(g.Attr("scope", "col"), face))
		rows = append(rows, h.Tr(h.Th(g.Attr("scope", "row"), face), g.Group(slices.Repeat([]g.Node{h.Td()}, 6))))
	}
	return h.Table(h.Class("paper-grid"), h.Aria("label", "The 36 rolls"), h.Tr(head), rows)
}

func answeredQuestion(p *puzzles.Puzzle) g.Node {
	sheet := p.Task.Sheet()
	// A Myles board would fill the page, and its answers name their points.
	for i := range sheet.Parts {
		sheet.Parts[i].Figure.Myles = ""
	}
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
	return h.Li(h.H2(g.Text(p.Question)), h.Div(h.Class("paper-work"), partList(sheet, parts),
		g.If(!isForm && !isArgument, h.P(h.Class("paper-answer"), g.Text(keyText(p.Task))))))
}

// keyText adds to a solution what a marker needs, since paper cannot be played out.
func keyText(task puzzles.Task) string {
	text := task.Solution()
	switch task := task.(type) {
	case *puzzles.MylesTurn, *puzzles.Walkthrough:
		return text + " Accept any other legal turn that does what was asked."
	case *puzzles.Duel:
		if !task.Rules.Misere && slices.ContainsFunc(task.Rounds, puzzles.Twins) {
			return text + " Where the rows match in pairs, the second player copies each move in the matching row."
		}
	}
	return text
}

func letterOf(i, parts int) string { return words.If(parts > 1, puzzles.Letter(i), "") }

func hasFigure(part puzzles.Part) bool { return part.Figure.Pins.Len() > 0 || part.Figure.Myles != "" }

func partList(sheet puzzles.Sheet, parts g.Group) g.Node {
	return g.If(parts != nil, h.Ul(h.Class("paper-parts"+words.If(slices.ContainsFunc(sheet.Parts, hasFigure), " paper-pictures", "")), parts))
}

func partView(part puzzles.Part, letter string, answer g.Node) g.Node {
	return h.Li(
		g.If(letter+part.Prompt != "", h.P(g.If(letter != "", h.B(g.Text(letter+". "))), g.Text(part.Prompt))),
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
