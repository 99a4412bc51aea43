package puzzles

import (
	"strconv"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A ValueTable has the learner work out the values of the rows 1 to Last in
// turn. The table then goes on by itself as far as Then.
type ValueTable struct {
	Rules      Rules
	Last, Then int
}

// A Remainder is what some move leaves of a row.
type Remainder struct {
	Left octal.Position
	// Sum is the working: the values of the rows left, as in "1 ⊕ 3".
	Sum   string
	Value int
}

func readTable(r *spec.Reader) Task {
	t := &ValueTable{Rules: readNormalRules(r), Last: r.Int("rows", 7, 1, 12)}
	t.Then = r.Int("then", t.Last, t.Last, 35)
	return t
}

// Remainders lists the different things that one move can leave of a row of n.
func (t *ValueTable) Remainders(n int) []Remainder {
	var remainders []Remainder
	row := octal.Rows(n)
	for _, group := range t.Rules.Different(row) {
		left := t.Rules.After(row, group[0])
		var values []int
		for _, size := range left.Sizes() {
			values = append(values, t.Rules.Solver.RowValue(size))
		}
		remainders = append(remainders, Remainder{left, words.If(values == nil, "0", joined(values, " ⊕ ")), t.Rules.Solver.Value(left)})
	}
	return remainders
}

// Working shows the sum, and its result if there was anything to add.
func (o Remainder) Working() string {
	return o.Sum + words.If(len(o.Left.Sizes()) > 1, " = "+strconv.Itoa(o.Value), "")
}

// reached lists the values that one move from a row of n can reach, each once and in order.
func (t *ValueTable) reached(n int) string {
	var reached []int
	remainders := t.Remainders(n)
	for value := range n { // no value exceeds the number of pins left
		for _, o := range remainders {
			if o.Value == value {
				reached = append(reached, value)
				break
			}
		}
	}
	return "{" + joined(reached, ", ") + "}"
}

// Reason gives the value of a row of n as a mex.
func (t *ValueTable) Reason(n int) string {
	return "G(" + strconv.Itoa(n) + ") = mex " + t.reached(n) + " = " + strconv.Itoa(t.Rules.Solver.RowValue(n)) + "."
}

// Judge marks value as the value of a row of n.
func (t *ValueTable) Judge(n, value int) Verdict {
	if value == t.Rules.Solver.RowValue(n) {
		return Verdict{true, true, "Yes. " + t.Reason(n)}
	}
	given := strconv.Itoa(value)
	for _, o := range t.Remainders(n) {
		if o.Value == value {
			return Verdict{Complete: true, Message: "Not " + given + ", because a move reaches it. You can leave " + spell(o.Left) + ", worth " + o.Working() + "."}
		}
	}
	return Verdict{Complete: true, Message: "No move reaches " + given + ", but it is not the least number missing. Count up from 0."}
}

// RowHints help with the value of a row of n.
func (t *ValueTable) RowHints(n int) []string {
	return []string{
		"What is each picture worth? Where a move splits the row, add the two values without carrying.",
		"The moves reach " + t.reached(n) + ". Which is the least number missing?",
		t.Reason(n),
	}
}

// Hints implements Task.
func (t *ValueTable) Hints() []string { return t.RowHints(1) }

// Subject implements Task.
func (t *ValueTable) Subject() string { return t.Rules.String() + "|" + strconv.Itoa(t.Last) }

// Question implements Task.
func (t *ValueTable) Question() string { return "What is each row worth?" }

// Solution implements Task.
func (t *ValueTable) Solution() string {
	text := "G(0) = 0."
	for n := 1; n <= t.Last; n++ {
		text += " " + t.Reason(n)
	}
	return text
}

// Sheet implements Task.
func (t *ValueTable) Sheet() Sheet {
	sheet := Sheet{Task: t.Rules.Reminder() + "G(0) = 0. For each row in turn, list what one move can leave, find those values, and take their mex."}
	for n := 1; n <= t.Last; n++ {
		sheet.Parts = append(sheet.Parts, Part{Prompt: "G(" + strconv.Itoa(n) + ")", Figure: Figure{Pins: octal.Rows(n)}})
	}
	return sheet
}

// Luck implements Task. Each value is chosen from 0 to Last.
func (t *ValueTable) Luck() float64 {
	chance := 1.0
	for range t.Last {
		chance /= float64(t.Last + 1)
	}
	return chance
}
