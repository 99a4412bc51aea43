package app_test

import (
	"slices"
	"testing"

	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/app/internal/uitest"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/puzzles"
)

func playSearch(d *uitest.Driver, task puzzles.Task, right bool) bool {
	s, ok := task.(*puzzles.Search)
	if !ok {
		return false
	}
	moves := s.Good()
	if !right {
		moves = slices.DeleteFunc(s.Rules.Moves(s.At), func(m octal.Move) bool { return slices.Contains(s.Good(), m) })
	}
	switch {
	case !s.All:
		d.Knock(s.At.PinsOf(moves[0])...)
	case len(moves) == 0:
		d.Press("none")
	default:
		for _, m := range moves {
			for _, pin := range s.At.PinsOf(m) {
				d.Press(ui.Do("pin", pin))
			}
			d.Press("add")
		}
		d.Press("check")
	}
	return true
}

func playGraph(d *uitest.Driver, task puzzles.Task, right bool) bool {
	gr, ok := task.(*puzzles.Graph)
	if !ok {
		return false
	}
	for i := range slices.Backward(gr.Nodes) {
		d.Press(ui.Do("colour", int(gr.Colour(i))))
	}
	if !right {
		d.Press("node 0", ui.Do("colour", int(puzzles.Won+puzzles.Lost-gr.Colour(0))))
	}
	d.Press("check")
	return true
}

func playArgument(d *uitest.Driver, task puzzles.Task, right bool) bool {
	a, ok := task.(*puzzles.Argument)
	if !ok {
		return false
	}
	order := slices.Clone(a.Order)
	if !right {
		slices.Reverse(order)
	}
	for _, card := range order {
		d.Press(ui.Do("card", card))
	}
	d.Press("check")
	return true
}

func playTester(d *uitest.Driver, task puzzles.Task, right bool) bool {
	if _, ok := task.(*puzzles.Tester); !ok {
		return false
	}
	d.Send("part 0 1", "part 1 2", "part 2 3", "part 3 1")
	if !right {
		d.Send("part 3 3")
	}
	d.Press("check")
	return true
}

func TestFailingGameCanBeSteppedThrough(t *testing.T) {
	d, _ := open(t, "id: a\nkind: strategy")
	d.Press("check")
	d.Says("needs all four parts")
	d.Send("part 0 3", "part 1 3", "part 2 1", "part 3 3", "check")
	d.Says("Your rule loses on a row of 3")
	d.Press("forward")
	d.Says("Your rule takes pin 1")
	d.Press("forward")
	d.Says("I take pins 2 and 3", "your rule has lost")
	d.Press("back", "back")
	d.Says("starts with a row of 3")
}

func TestListOfMovesIsMarkedAsAWhole(t *testing.T) {
	d, c := open(t, "id: a\nkind: moves\nposition: 6")
	d.Press("pin 2", "add", "pin 3", "pin 4", "check")
	d.Says("not complete")
	d.Press("pin 1", "add", "check")
	d.Says("Taking pin 1 leaves a row of 5", "I answer with pin 4")
	d.Press("drop 2", "pin 5", "add", "check")
	d.Says("all 3 winning moves")
	if c.Result() != puzzles.Helped {
		t.Errorf("have %v", c.Result())
	}
}

func TestUnfinishedAnswersCostNothing(t *testing.T) {
	for _, text := range []string{"kind: graph\nposition: 1+4", "kind: order\nstep: a\nstep: b", "kind: moves\nposition: 6", "kind: opening\nposition: 100", "kind: strategy"} {
		d, c := open(t, "id: a\n"+text)
		d.Press("check")
		play(t, d, c.Puzzle, true)
		if c.Result() != puzzles.Alone {
			t.Errorf("%q: have %v; status: %s", text, c.Result(), d.Status())
		}
	}
}
