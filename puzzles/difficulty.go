package puzzles

import "github.com/club-kayles/kayles/engine/octal"

// A grade is how hard a position is to play. It indexes PracticeLevels.
type grade int

const (
	easy   grade = iota // the mirror works
	medium              // it fails, but the obvious move wins or many moves do
	hard                // both fail, and few moves win
)

// scarce is the number of moves to each winning one at which wins count as few.
const scarce = 6

// grade measures p, which must have a move. In a lost position the learner
// plays second, so it is graded by the first moves that must be answered: easy
// if the mirror answers them all, and hard if a third of them leave a hard win.
func (rules Rules) grade(p octal.Position) grade {
	if rules.Wins(p) {
		return rules.gradeWin(p)
	}
	if rules.mirrored(p) {
		return easy
	}
	var count [hard + 1]int
	moves := rules.Moves(p)
	for _, m := range moves {
		count[rules.gradeWin(rules.After(p, m))]++
	}
	switch {
	case count[easy] == len(moves):
		return easy
	case 3*count[hard] >= len(moves):
		return hard
	}
	return medium
}

func (rules Rules) gradeWin(p octal.Position) grade {
	winning := rules.Winning(p)
	if len(winning) == 0 {
		return easy // misère play, and the game is already won
	}
	for _, m := range winning {
		if rules.mirrored(rules.After(p, m)) {
			return easy
		}
	}
	moves := rules.Moves(p)
	if len(moves) < scarce*len(winning) || !rules.Wins(rules.After(p, obvious(p, moves))) {
		return medium
	}
	return hard
}

// mirrored reports whether the rows that can still be played in pair off into twins.
func (rules Rules) mirrored(p octal.Position) bool {
	var live []int
	for _, size := range p.Sizes() {
		if rules.Game.CanMove(octal.Rows(size)) {
			live = append(live, size)
		}
	}
	return len(live) == 0 || Twins(octal.Rows(live...))
}

// obvious returns the move that a beginner tries first: as many pins as
// possible from the end of the longest row.
func obvious(p octal.Position, moves []octal.Move) octal.Move {
	var longest octal.Row
	for _, row := range p.Rows() {
		if row.Size > longest.Size {
			longest = row
		}
	}
	greedy := moves[0]
	for _, m := range moves {
		if m.From == longest.Start {
			greedy = m
		}
	}
	return greedy
}
