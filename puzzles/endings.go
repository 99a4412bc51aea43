package puzzles

import (
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readEndings reads "Under which ending does the first player win?".
func readEndings(r *spec.Reader) Task {
	const longest = 22 // any game's misère search is quick up to here
	game := ReadRules(r)
	if game.Misere {
		r.Fail("misere", "this puzzle asks about both endings; remove this line")
	}
	normal, misere := NewRules(game.Game, false), NewRules(game.Game, true)
	f := &Form{
		Task:     normal.Reminder() + "In normal play the last to move wins, and in misère play the last to move loses. Under which ending can the first player force a win?",
		subject:  normal.String(),
		question: "Which ending suits the first player?",
		hints: []string{
			"Solve each position twice. The answer for one ending tells you nothing about the other.",
			"In misère play you win by leaving your opponent nothing but one last move. Work backwards from there.",
		},
	}
	for _, p := range misere.readItems(r, "position", longest) {
		answer := words.If(misere.Wins(p), "Misère", "Neither")
		if normal.Wins(p) {
			answer = words.If(misere.Wins(p), "Both", "Normal")
		}
		reasons := []string{"Normal play: " + normal.Evidence(p), "Misère play: " + misere.Evidence(p)}
		f.subject += "|" + p.String()
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: words.Capital(Describe(p)), Options: []string{"Normal", "Misère", "Both", "Neither"}},
			Answer: answer,
			Why:    reasons[0] + " " + reasons[1],
			nudge: func(given string) string {
				return words.If((given == "Normal" || given == "Both") != normal.Wins(p), reasons[0], reasons[1])
			},
		})
	}
	return f
}
