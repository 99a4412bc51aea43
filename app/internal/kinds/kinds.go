// Package kinds gives each kind of puzzle its widget.
package kinds

import (
	"github.com/club-kayles/kayles/app/internal/basics"
	"github.com/club-kayles/kayles/app/internal/card"
	"github.com/club-kayles/kayles/app/internal/periods"
	"github.com/club-kayles/kayles/app/internal/race"
	"github.com/club-kayles/kayles/app/internal/theory"
	"github.com/club-kayles/kayles/puzzles"
)

// Open returns the widget for p.
func Open(p *puzzles.Puzzle) *card.Card { return card.New(p, begin) }

func begin(c *card.Card) card.Work {
	switch task := c.Puzzle.Task.(type) {
	case *puzzles.Duel:
		return basics.Duel(c, task)
	case *puzzles.Search:
		return basics.Search(c, task)
	case *puzzles.Graph:
		return basics.Graph(c, task)
	case *puzzles.Argument:
		return basics.Order(c, task)
	case *puzzles.Tester:
		return basics.Tester(c, task)
	case *puzzles.Form:
		return basics.Form(c, task)
	case *puzzles.NimDuel:
		return theory.Nim(c, task)
	case *puzzles.Zero:
		return theory.Zero(c, task)
	case *puzzles.ValueTable:
		return theory.Table(c, task)
	case *puzzles.Fold:
		return periods.Puzzle(c, task)
	case *puzzles.MylesTurn:
		return race.Turn(c, task)
	case *puzzles.MylesRolls:
		return race.Rolls(c, task)
	case *puzzles.Walkthrough:
		return race.Walkthrough(c, task)
	}
	panic("kinds: no widget for the kind " + c.Puzzle.Kind)
}
