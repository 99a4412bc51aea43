package puzzles

import (
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// MaxPins is the longest board, gaps included, that a puzzle or a page will set up.
const MaxPins = 200

// Rules are a pin game, the way it ends, and its solver.
type Rules struct {
	Game   octal.Game
	Misere bool
	Solver *octal.Solver
}

// NewRules returns the rules of game. With misere, the last player to move loses.
func NewRules(game octal.Game, misere bool) Rules {
	return Rules{game, misere, octal.NewSolver(game, misere)}
}

// ReadRules reads the keys "game" and "misere". The default is plain Kayles.
func ReadRules(r *spec.Reader) Rules {
	game := octal.Kayles()
	if text := r.Text("game"); text != "" {
		switch named, err := octal.ParseGame(text); {
		case err != nil:
			r.Fail("game", err.Error())
		case !named.Playable():
			r.Fail("game", "game "+named.String()+" splits a row without taking a pin, which pins cannot show; use a code that starts with 0")
		default:
			game = named
			r.Respell("game", words.If(game == octal.Kayles(), "", game.String()))
		}
	}
	return NewRules(game, r.Bool("misere"))
}

// ReadPosition reads a key that holds one position of at most most places.
func (rules Rules) ReadPosition(r *spec.Reader, key string, most int) octal.Position {
	r.Need(key)
	if all := rules.readPositions(r, key, most); len(all) > 0 {
		return all[0]
	}
	return octal.Position{}
}

// readPositions reads a key that may be repeated, with a position on each line.
func (rules Rules) readPositions(r *spec.Reader, key string, most int) []octal.Position {
	var positions []octal.Position
	for i, text := range r.All(key) {
		p, err := octal.ParsePosition(text)
		if err == nil && p.Len() > most {
			r.FailNth(key, i, "this position takes "+words.Count(p.Len(), "place")+", gaps included, and the limit here is "+words.Number(most))
			continue
		}
		if err == nil {
			err = rules.Solver.Check(p)
		}
		if err != nil {
			r.FailNth(key, i, err.Error())
			continue
		}
		r.RespellNth(key, i, p.String())
		positions = append(positions, p)
	}
	return positions
}

// readRounds reads one to maxItems "position" lines.
func (rules Rules) readRounds(r *spec.Reader, most int) []octal.Position {
	switch n := len(r.All("position")); {
	case n == 0:
		r.Need("position")
	case n > maxItems:
		r.FailNth("position", maxItems, "a puzzle has at most "+words.Count(maxItems, "position"))
		return nil
	}
	return rules.readPositions(r, "position", most)
}

// readMethod reports whether hints and verdicts are to speak of values.
func (rules Rules) readMethod(r *spec.Reader) bool {
	byValue := r.Choice("method", "values") != ""
	if byValue && rules.Misere {
		r.Fail("method", "values do not decide a misère game; remove this line")
	}
	return byValue
}

// String names the rules in a fingerprint: "0.77", or "0.77 misere".
func (rules Rules) String() string {
	return rules.Game.String() + words.If(rules.Misere, " misere", "")
}

// Reminder states rules other than plain Kayles in a sentence or two, each followed by a space.
func (rules Rules) Reminder() string {
	text := ""
	if rules.Game != octal.Kayles() {
		text = "A move knocks down " + rules.Game.Rule() + ". "
	}
	return text + words.If(rules.Misere, "Whoever makes the last move loses. ", "")
}

// Wins reports whether the player to move can force a win.
func (rules Rules) Wins(p octal.Position) bool { return rules.Solver.Wins(p) }

// Moves lists the legal moves, left to right.
func (rules Rules) Moves(p octal.Position) []octal.Move { return collect(rules.Game.Moves(p)) }

// Winning lists the winning moves, left to right.
func (rules Rules) Winning(p octal.Position) []octal.Move {
	return collect(rules.Solver.WinningMoves(p))
}

func collect(moves func(yield func(octal.Move) bool)) []octal.Move {
	var list []octal.Move
	moves(func(m octal.Move) bool {
		list = append(list, m)
		return true
	})
	return list
}

// After returns the position after m, or p itself if m is not legal.
func (rules Rules) After(p octal.Position, m octal.Move) octal.Position {
	if next, err := rules.Game.Play(p, m); err == nil {
		return next
	}
	return p
}

// Different groups the legal moves by the rows that they leave.
func (rules Rules) Different(p octal.Position) [][]octal.Move {
	var groups [][]octal.Move
	place := map[string]int{}
	for _, m := range rules.Moves(p) {
		shape := rules.After(p, m).Shape()
		if _, seen := place[shape]; !seen {
			place[shape] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[shape]] = append(groups[place[shape]], m)
	}
	return groups
}
