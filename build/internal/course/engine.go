package course

import "github.com/club-kayles/kayles/engine/octal"

// An engine keeps what has been worked out from one claim to the next.
type engine struct {
	solvers   map[rules]*octal.Solver
	sequences map[octal.Game]sequence
}

type rules struct {
	game   octal.Game
	misere bool
}

func newEngine() engine {
	return engine{map[rules]*octal.Solver{}, map[octal.Game]sequence{}}
}

func (e engine) solver(game octal.Game, misere bool) *octal.Solver {
	key := rules{game, misere}
	if e.solvers[key] == nil {
		e.solvers[key] = octal.NewSolver(game, misere)
	}
	return e.solvers[key]
}

func (e engine) sequence(game octal.Game) sequence {
	s, known := e.sequences[game]
	if !known {
		s.Table, s.game = octal.NewTable(game), game
		// Rounds measure work, not time, so every machine gives up at the same place.
		rounds := 0
		s.period, s.proved = s.Prove(octal.DefaultLimit, func(int) bool {
			rounds++
			return rounds < maxProofRounds
		})
		e.sequences[game] = s
	}
	return s
}
