package ui

import (
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/internal/words"
)

// These few builders stand in for gomponents/html in widgets: each call in a
// view costs bytes in the wasm, and they need a third as many.

// Tag returns an element with a class, which may be empty.
func Tag(name, class string, children ...g.Node) g.Node {
	return g.El(name, Attrs("class", class), g.Group(children))
}

// Div returns a div with a class.
func Div(class string, children ...g.Node) g.Node { return Tag("div", class, children...) }

// Text returns an element that holds only text.
func Text(name, class, text string) g.Node { return Tag(name, class, g.Text(text)) }

// Attrs takes names and values in turn, and leaves out those whose value is empty.
func Attrs(pairs ...string) g.Node {
	var attrs g.Group
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			attrs = append(attrs, g.Attr(pairs[i], pairs[i+1]))
		}
	}
	return attrs
}

// Shape returns an element from attributes alone, as most of SVG is.
func Shape(name string, pairs ...string) g.Node { return g.El(name, Attrs(pairs...)) }

// Numbers is Attrs for whole numbers: Numbers("x y", 3, 4).
func Numbers(names string, values ...int) g.Node {
	var attrs g.Group
	rest := ParseAction(names)
	for _, value := range values {
		attrs = append(attrs, g.Attr(rest.Verb, strconv.Itoa(value)))
		rest = ParseAction(rest.Text)
	}
	return attrs
}

// True spells a boolean for an ARIA attribute.
func True(b bool) string { return strconv.FormatBool(b) }

// Hidden is text for screen readers alone.
func Hidden(text string) g.Node { return Text("span", "visually-hidden", text) }

// Heading names a widget: a small label above a title.
func Heading(label, title string) g.Node {
	return g.Group{Text("p", "widget-label", label), Text("h2", "widget-title", title)}
}

// A Tone colours a status. The words must carry the meaning too.
type Tone string

// The tones.
const (
	Plain Tone = ""
	Good  Tone = "good"
	Bad   Tone = "bad"
	Help  Tone = "help"
)

// A Status is the one voice of a widget.
type Status struct {
	Tone Tone
	Text string
}

// Say replaces what the status says.
func (s *Status) Say(tone Tone, text string) { *s = Status{tone, text} }

// View returns the status element. Its key keeps it in place, so that a screen reader hears each change once.
func (s *Status) View() g.Node {
	return Tag("p", "status "+string(s.Tone), Attrs("role", "status", "data-key", "status"), g.Text(s.Text))
}

// Steps shows the stages of a task, with those before current ticked.
func Steps(names []string, current int) g.Node {
	var steps g.Group
	for i, name := range names {
		steps = append(steps, Tag("li", words.If(i < current, "done", ""),
			Attrs("aria-current", words.If(i == current, "step", "")), g.Text(name), g.If(i < current, Hidden(", done"))))
	}
	return Tag("ol", "steps", Attrs("data-key", "steps"), steps)
}

// Table sets out text in rows. The first row heads the columns, and each row's first cell heads the row.
func Table(class, caption string, rows [][]string) g.Node {
	var body g.Group
	for i, row := range rows {
		var cells g.Group
		for j, text := range row {
			scope := words.If(i == 0, "col", words.If(j == 0, "row", ""))
			cells = append(cells, Tag(words.If(scope == "", "td", "th"), "", Attrs("scope", scope), g.Text(text)))
		}
		body = append(body, Tag("tr", "", cells))
	}
	return Scroller(caption, Tag("table", "data "+class, Text("caption", "visually-hidden", caption), Tag("tbody", "", body)))
}

// Scroller frames something wide that holds no control, so that the keyboard can scroll it.
// Whatever inside it has data-follow is brought into view when that attribute changes.
func Scroller(name string, children ...g.Node) g.Node {
	return Div("scroller", Attrs("tabindex", "0", "role", "group", "aria-label", name), g.Group(children))
}
