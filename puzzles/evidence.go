package puzzles

import (
	"strconv"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readEvidence reads "How far must the values be checked?": the test of Guy and Smith, for each "game" line.
func readEvidence(r *spec.Reader) Task {
	f := &Form{
		Task:     "Each game seems to repeat. What is the longest row whose value you need, to prove it by the theorem?",
		question: "How much evidence is enough?",
		hints: []string{
			"Find p, the start s and the largest move t. Which is the last n that the theorem asks you to check?",
			"The last n is 2s + p + t − 1. To check it, you need the value of a longer row too.",
		},
	}
	for i, game := range readGames(r) {
		_, p := proveQuickly(r, i, game)
		last, start := p.Needs(game)-1, strconv.Itoa(max(p.From, 1))
		length, lastN := strconv.Itoa(p.Length), strconv.Itoa(last-p.Length)
		f.subject += "|" + game.String()
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: "A move takes at most " + words.Count(game.MaxTake(), "pin") + ". The period seems to be " + length + ", from row " + start + "."},
			Answer: strconv.Itoa(last),
			Why:    "Check n from " + start + " to " + lastN + ". The last check compares G(" + lastN + ") with G(" + strconv.Itoa(last) + ").",
			nudge: func(given string) string {
				switch n, _ := strconv.Atoi(given); {
				case n == last-p.Length || n == last-p.Length+1:
					return "Each check compares G(n) with G(n + p), so you need values beyond the last n."
				case n > last:
					return "That would do, but the theorem asks for less. It needs only the n that are below 2s + p + t."
				}
				return "That is too few. Every n below 2s + p + t must be checked against the row that is p longer."
			},
		})
	}
	return f
}
