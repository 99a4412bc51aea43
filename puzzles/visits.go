package puzzles

import (
	"strconv"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/visits"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readVisits reads "How many calls does plain search make?" or, with "count: stored", "How many positions does it remember?".
func readVisits(r *spec.Reader) Task {
	const longest = 8
	rules := NewRules(octal.Kayles(), false)
	stored := r.Choice("count", "calls", "stored") == "stored"
	f := &Form{
		Task:     "Follow the plain search by hand. How many times is the function “wins” called in all, counting the first call?",
		subject:  "calls",
		question: "How many positions does it visit?",
		hints: []string{
			"List the moves in the program’s order: single pins from the left, then pairs. When does the loop stop early?",
			"With no pins there is just 1 call. For any other position, add 1 to the calls made by the moves that get tried.",
		},
	}
	if stored {
		f.Task, f.subject = "The search starts with an empty memory. How many different positions are in it at the end? Count the first one, and the one with no pins.", "stored"
		f.question, f.hints[1] = "How many positions does it remember?", "Write down each position as the search meets it, with its rows in order of size. Skip any that you have already."
	}
	for i, p := range rules.readItems(r, "position", longest) {
		if p.IsRing() {
			r.FailNth("position", i, "the solvers take rows, not a ring")
		}
		// The moves that are tried: each leaves a won position, until one does not.
		var tried []string
		calls := []int{1}
		for _, left := range searchOrder(p) {
			tried, calls = append(tried, spell(left)), append(calls, visits.Solve(visits.Search, left.Sizes(), nil).Calls)
			if !rules.Wins(left) {
				break
			}
		}
		answer := strconv.Itoa(visits.Solve(visits.Search, p.Sizes(), nil).Calls)
		order := words.If(tried == nil, "There is no move to try.", "In turn, it tries leaving "+words.List(tried, "and")+".")
		why := order + " With the first call, that makes " + joined(calls, " + ") + " = " + answer + "."
		if stored {
			answer = strconv.Itoa(visits.Solve(visits.Remember, p.Sizes(), nil).Stored)
			why = order + " With those and all that it tries below them, the memory holds " + answer + "."
		}
		f.subject += "|" + p.Shape()
		f.Items = append(f.Items, Item{
			Part: Part{Prompt: words.Capital(Describe(p))}, Answer: answer, Why: why,
			nudge: func(string) string { return order + " Each of those is a search of its own." },
		})
	}
	return f
}

// searchOrder lists what each move leaves, in the order in which the solvers try them.
func searchOrder(p octal.Position) []octal.Position {
	var order []octal.Position
	sorted := octal.Rows(sortedSizes(p)...)
	for _, row := range sorted.Rows() {
		for take := 1; take <= 2; take++ {
			for from := row.Start; from+take <= row.Start+row.Size; from++ {
				left, _ := octal.Kayles().Play(sorted, octal.Move{From: from, To: from + take - 1})
				order = append(order, left)
			}
		}
	}
	return order
}
