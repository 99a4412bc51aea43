package puzzles

import (
	"github.com/club-kayles/kayles/engine/octal"
)

// Best lists the moves that perfect play chooses among. From a won position
// they are the wins that are easiest to follow. From a lost one they are the
// moves that leave the other player the most ways to go wrong.
func (rules Rules) Best(p octal.Position) []octal.Move {
	var best []octal.Move
	top := -1
	keep := func(score int, moves ...octal.Move) {
		if score > top {
			best, top = nil, score
		}
		if score == top {
			best = append(best, moves...)
		}
	}
	if rules.Wins(p) {
		for _, m := range rules.Winning(p) {
			keep(rules.clarity(rules.After(p, m)), m)
		}
		return best
	}
	for _, group := range rules.Different(p) {
		next := rules.After(p, group[0])
		keep(len(rules.Moves(next))-len(rules.Winning(next)), group...)
	}
	return best
}

func (rules Rules) clarity(left octal.Position) int {
	switch {
	case !rules.Game.CanMove(left):
		return 2
	case Twins(left):
		return 1
	}
	return 0
}

// Twins reports whether the rows of p pair off into rows of equal size.
func Twins(p octal.Position) bool {
	sizes := sortedSizes(p)
	for i := 0; i < len(sizes); i += 2 {
		if i+1 == len(sizes) || sizes[i] != sizes[i+1] {
			return false
		}
	}
	return len(sizes) > 0
}

// Luck is the chance that random moves beat perfect play from p, where first
// says whether the random player starts.
func (rules Rules) Luck(p octal.Position, first bool) float64 {
	return rules.luck(p, first, map[string]float64{})
}

// The random player is on move in exactly the won positions, so shape alone keys the memo.
func (rules Rules) luck(p octal.Position, first bool, memo map[string]float64) float64 {
	if rules.Wins(p) != first {
		return 0
	}
	if !rules.Game.CanMove(p) {
		return 1
	}
	chance, known := memo[p.Shape()]
	if known {
		return chance
	}
	moves := rules.Moves(p)
	if !first {
		moves = rules.Best(p)
	}
	for _, m := range moves {
		chance += rules.luck(rules.After(p, m), !first, memo) / float64(len(moves))
	}
	memo[p.Shape()] = chance
	return chance
}
