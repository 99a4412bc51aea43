// Package theory holds the widgets for Nim, values and solvers.
package theory

import (
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/internal/words"
)

// numberButtons offers the numbers below count. Number n sends "verb n".
func numberButtons(name, verb string, count int) g.Node {
	buttons := g.Group{ui.Text("span", "field-name", name)}
	for n := range count {
		buttons = append(buttons, ui.Press("choice", ui.Do(verb, n), ui.Attrs("data-focus", words.If(n == 0, "1", "")), g.Text(strconv.Itoa(n))))
	}
	return ui.Div("choices number-buttons", ui.Attrs("role", "group", "aria-label", name, "data-key", verb), buttons)
}

// heading returns a table's header cell for a "row" or a "col".
func heading(scope, text string) g.Node {
	return ui.Tag("th", "", ui.Attrs("scope", scope), g.Text(text))
}
