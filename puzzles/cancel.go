package puzzles

import (
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readCancel reads "Do these rows cancel?". Its "given" lines are facts to reason from, which the engine checks.
func readCancel(r *spec.Reader) Task {
	rules := readNormalRules(r)
	var lost, won []string
	for _, p := range rules.readPositions(r, "given", MaxPins) {
		if rules.Wins(p) {
			won = append(won, p.Shape())
		} else {
			lost = append(lost, p.Shape())
		}
	}
	f := &Form{
		Task:     rules.Reminder() + "Rows cancel when, side by side, they are lost for the player to move.",
		subject:  rules.String(),
		question: "Which of these rows cancel?",
		hints: []string{
			"Can you swap a long row for a shorter one that it cancels?",
			"Two rows that cancel the same row cancel each other. If only one of them does, they do not.",
		},
	}
	if len(lost) > 0 {
		f.Task += " You may use the fact that " + words.List(lost, "and") + " " + words.Plural(len(lost), "is/are") + " lost."
	}
	if len(won) > 0 {
		f.Task += " You may use the fact that " + words.List(won, "and") + " " + words.Plural(len(won), "is/are") + " won."
	}
	for i, p := range rules.readItems(r, "position", MaxPins) {
		if !r.Failed() && len(p.Sizes()) != 2 {
			r.FailNth("position", i, "this puzzle takes two rows on each line, such as 1+4")
		}
		f.subject += "|" + p.String()
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: words.Capital(Describe(p)), Options: []string{"They cancel", "They do not"}},
			Answer: words.If(rules.Wins(p), "They do not", "They cancel"),
			Why:    rules.Evidence(p),
		})
	}
	return f
}

// Evidence says in a sentence who wins p, and shows a first move or an answer to one. It uses no values.
func (rules Rules) Evidence(p octal.Position) string {
	if !rules.Game.CanMove(p) {
		return "The first player has no move."
	}
	m := rules.Best(p)[0]
	left := rules.After(p, m)
	if rules.Wins(p) {
		return "The first player wins by leaving " + spell(left) + "."
	}
	if !rules.Game.CanMove(left) {
		return "The first player cannot avoid making the last move."
	}
	return "Every first move has an answer. For example, answer " + spell(left) + " by leaving " + spell(rules.After(left, rules.Best(left)[0])) + "."
}

// spell gives the sizes of the rows, as in "1+2", or words where there are fewer than two.
func spell(p octal.Position) string { return words.If(len(p.Sizes()) < 2, Describe(p), p.Shape()) }
