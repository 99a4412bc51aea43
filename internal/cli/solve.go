package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
)

// Every winning move is listed for up to fullListPins pins. A longer position
// may have billions, so only the first shortList are.
const (
	fullListPins = 1000
	shortList    = 10
)

const gameHelp = "the `game`: kayles, dawson, double, or an octal code such as 0.137"

func solveCommand() command {
	return command{
		name:    "solve",
		usage:   "[-game kayles|dawson|double|CODE] [-misere] [-json] POSITION",
		summary: "Say who wins a position of Kayles or a variant, and how.",
		details: `
POSITION is row sizes (4, 1+11, "(6,2,1)", K5+K3), a picture (o.ooo, IIXII)
or a circle (ring 13). Pins are numbered from 1, gaps included.
A POSITION of - reads one position a line from standard input.`,
		setup: func(flags *flag.FlagSet) action {
			code := flags.String("game", "kayles", gameHelp)
			misere := flags.Bool("misere", false, "whoever moves last loses")
			asJSON := flags.Bool("json", false, "answer in JSON, one object a line")
			return func(env Env, args []string) error {
				if len(args) == 0 {
					return usagef("give a position, such as 1+11")
				}
				game, err := octal.ParseGame(*code)
				if err != nil {
					return err
				}
				return solveAll(env, octal.NewSolver(game, *misere), strings.Join(args, " "), *asJSON)
			}
		},
	}
}

func solveAll(env Env, solver *octal.Solver, position string, asJSON bool) error {
	answer := func(text string) (string, error) {
		s, err := solve(solver, text)
		if err != nil {
			return "", err
		}
		if asJSON {
			data, err := json.Marshal(s)
			return string(data), err
		}
		return s.sentence(), nil
	}
	if position == "-" {
		return answerLines(env, "solve", asJSON, answer)
	}
	text, err := answer(position)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.Stdout, text)
	return err
}

// A solution is what "kayles solve" says of one position. Scripts depend on its JSON.
type solution struct {
	Winner   string    `json:"winner"`
	Rows     []int     `json:"rows"`
	Value    *int      `json:"value,omitempty"`
	Moves    []pinMove `json:"moves"`
	More     bool      `json:"more,omitempty"` // whether winning moves were left out
	Position string    `json:"position"`
	Game     string    `json:"game"`
	Misere   bool      `json:"misere,omitempty"`

	over bool
}

type pinMove struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func solve(solver *octal.Solver, text string) (solution, error) {
	p, err := octal.ParsePosition(text)
	if err != nil {
		return solution{}, err
	}
	if err := solver.Check(p); err != nil {
		return solution{}, err
	}
	s := solution{
		Winner:   words.If(solver.Wins(p), "first", "second"),
		Rows:     p.Sizes(),
		Moves:    []pinMove{},
		Position: p.String(),
		Game:     solver.Game().String(),
		Misere:   solver.Misere(),
		over:     !solver.Game().CanMove(p),
	}
	if !s.Misere {
		s.Value = new(solver.Value(p))
	}
	for m := range solver.WinningMoves(p) {
		if s.More = len(s.Moves) == shortList && p.Pins() > fullListPins; s.More {
			break
		}
		s.Moves = append(s.Moves, pinMove(m))
	}
	return s, nil
}

func (s solution) sentence() string {
	verdict := fmt.Sprintf("%s: the %s player wins", s.Position, s.Winner)
	if s.Value != nil {
		verdict += fmt.Sprintf(" (value %d)", *s.Value)
	}
	switch {
	case s.over:
		return verdict + ". There is no move to make."
	case len(s.Moves) == 0:
		return verdict + ". Every move loses."
	}
	moves := make([]string, len(s.Moves))
	for i, m := range s.Moves {
		moves[i] = fmt.Sprintf("pins %d-%d", m.From, m.To)
		if m.From == m.To {
			moves[i] = fmt.Sprintf("pin %d", m.From)
		}
	}
	return fmt.Sprintf("%s. Winning %s: %s%s.", verdict, words.Plural(len(moves), "move"),
		strings.Join(moves, ", "), words.If(s.More, ", and more", ""))
}
