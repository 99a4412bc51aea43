package puzzles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// An edit is a change that a programmer might make to the solver that uses values.
type edit struct{ name, prompt string }

func edits() []edit {
	return []edit{
		{"singles", "Only ever take one pin."},
		{"ends", "Only take pins from an end of the row."},
		{"plus", "Add the two values with + in place of ^."},
		{"sizes", "Use left ^ right, the lengths, in place of their values."},
		{"max", "Return the largest value reached plus 1, in place of the mex."},
		{"half", "Skip every move that leaves more pins on the left than on the right."},
	}
}

// readBug reads "On which row does the edited solver first go wrong?". Each edit is really made and run.
func readBug(r *spec.Reader) Task {
	f := &Form{
		Task:     "Each line is one edit to the value function. What is the shortest row to which the edited program gives a wrong value?",
		question: "Which test catches each bug?",
		hints: []string{
			"Work out the table from row 1, as the edited program would, and compare it with the true one.",
			"Until the first mistake every earlier value is right, so you can use the true table for what each move leaves.",
		},
	}
	var names []string
	for _, e := range edits() {
		names = append(names, e.name)
	}
	lines := r.All("edit")
	if len(lines) == 0 || len(lines) > len(names) {
		r.Fail("edit", `this puzzle needs 1 to 6 lines such as "edit: max"; the edits are `+words.List(names, "and"))
	}
	for i, line := range lines {
		at := slices.Index(names, strings.ToLower(line))
		if at < 0 {
			r.FailNth("edit", i, "there is no edit called "+words.Quote(line)+"; "+words.Suggest(line, names))
			continue
		}
		r.RespellNth("edit", i, names[at])
		f.subject += "|" + names[at]
		f.Items = append(f.Items, edits()[at].item())
	}
	return f
}

func (e edit) item() Item {
	const longest, none = 6, "None"
	item := Item{Part: Part{Prompt: e.prompt}, Answer: none, Why: "Every move that it skips has a mirror image that it keeps, so it reaches the same values."}
	truth := octal.NewSolver(octal.Kayles(), false)
	values, caught := []int{0}, 0
	for n := 1; n <= longest; n++ {
		item.Options = append(item.Options, strconv.Itoa(n))
		values = append(values, e.next(values))
		if caught == 0 && values[n] != truth.RowValue(n) {
			caught, item.Answer = n, strconv.Itoa(n)
			item.Why = "It gives a row of " + item.Answer + " the value " + strconv.Itoa(values[n]) + ", and the true value is " + strconv.Itoa(truth.RowValue(n)) + "."
		}
	}
	item.Options = append(item.Options, none)
	item.nudge = func(given string) string {
		n, err := strconv.Atoi(given)
		switch {
		case err != nil:
			return "Run it by hand: it does go wrong, and soon."
		case caught > 0 && n > caught:
			return "It has gone wrong before it gets to a row of " + given + "."
		}
		return "Its values for the rows up to " + given + " are " + joined(values[1:n+1], ", ") + ", which is right."
	}
	return item
}

// next returns the value that the edited solver gives the next row, from those that it gave the shorter ones.
func (e edit) next(values []int) int {
	var reached []int
	n, top := len(values), 0
	for take := 1; take <= 2; take++ {
		for left := 0; left+take <= n; left++ {
			right := n - take - left
			value := values[left] ^ values[right]
			switch {
			case e.name == "singles" && take == 2, e.name == "ends" && left*right > 0, e.name == "half" && left > right:
				continue
			case e.name == "plus":
				value = values[left] + values[right]
			case e.name == "sizes":
				value = left ^ right
			}
			reached, top = append(reached, value), max(top, value)
		}
	}
	if e.name == "max" {
		return top + 1
	}
	return nim.Mex(reached)
}
