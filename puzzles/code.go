package puzzles

import (
	"slices"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

const digitsHint = "The first digit after the point is for taking one pin, and the second for two. A digit adds 1 for a whole row, 2 for an end and 4 for a split."

// readGames reads one to maxItems "game" lines.
func readGames(r *spec.Reader) []octal.Game {
	count := len(r.All("game"))
	if count == 0 || count > maxItems {
		r.Fail("game", `this puzzle needs 1 to 12 lines such as "game: 0.77"`)
		return nil
	}
	games := make([]octal.Game, count)
	for i := range games {
		games[i] = ReadGame(r, "game", i)
	}
	return games
}

// readCode reads "Which code is this rule?". Each "game" is a part; those and the "decoy" lines are the options.
func readCode(r *spec.Reader) Task {
	f := &Form{
		Task:     "Choose the code of each rule.",
		question: "Which code is which?",
		hints:    []string{"How many pins does a move take? That says which digit is not 0.", digitsHint},
	}
	games := readGames(r)
	all := games[:len(games):len(games)]
	for i := range min(len(r.All("decoy")), maxItems+1) {
		all = append(all, ReadGame(r, "decoy", i))
	}
	var codes []string
	for _, game := range all {
		// The options stand in order of code, which tells nothing.
		code, at := game.String(), 0
		for at < len(codes) && codes[at] < code {
			at++
		}
		if !slices.Contains(codes, code) {
			codes = append(codes, "")
			copy(codes[at+1:], codes[at:])
			codes[at] = code
		}
	}
	if !r.Failed() && (len(codes) < 2 || len(codes) > maxItems) {
		r.Fail("game", `this puzzle needs 2 to 12 different codes, counting the lines "decoy: …"`)
	}
	for _, game := range games {
		f.subject += "|" + game.String()
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: "Knock down " + game.Rule() + ".", Options: codes},
			Answer: game.String(),
			Why:    words.Curl("That is " + game.Name() + "."),
			nudge: func(given string) string {
				other, _ := octal.ParseGame(given)
				return "In " + given + ", a move knocks down " + other.Rule() + "."
			},
		})
	}
	return f
}

// readDecode reads what readLegal does, but gives the rule only as its code.
func readDecode(r *spec.Reader) Task {
	r.Need("game")
	f := readLegal(r).(*Form)
	f.Task = "The game is " + ReadGame(r, "game", 0).String() + ". Does its code allow the marked pins to be knocked down in one move?"
	f.hints = []string{"How many pins are marked? Are they a whole row, at an end, or inside?", digitsHint}
	return f
}
