package puzzles

import (
	"slices"
	"strconv"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readMex reads "What is the value of a position whose moves lead to these values?".
func readMex(r *spec.Reader) Task {
	f := &Form{
		Task:     "Each line lists the values that some position can reach in one move. Which size of Nim heap cancels that position?",
		question: "What is each position worth?",
		hints: []string{
			"Try a heap of 0, then 1, then 2. Could the first player move to a value that matches it?",
			"A heap of 2 can reach 0 and 1. A position that reaches 0, 1 and 7 is no different: answer the move to 7 by coming back down to 2.",
		},
	}
	for _, values := range readLists(r, "values", 1, 12, 99) {
		mex := strconv.Itoa(nim.Mex(values))
		f.subject += "|" + joined(values, ",")
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: "Its moves reach " + words.List(words.Digits(values), "and")},
			Answer: mex,
			Why:    mex + " is the least number that no move reaches.",
			nudge: func(given string) string {
				switch size, _ := strconv.Atoi(given); {
				case size < 0:
					return "A heap cannot hold fewer than 0 counters."
				case slices.Contains(values, size):
					return "Beside a heap of " + given + ", I would move the position to value " + given + ". The two would cancel, with you to move."
				}
				return "Beside a heap of " + given + ", I would cut the heap down to a size that the position cannot match. Can you see one?"
			},
		})
	}
	return f
}
