package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readOpening reads rows of Kayles too long to draw, and asks for the move that makes twins of each.
func readOpening(r *spec.Reader) Task {
	const most = 1_000_000
	rules := NewRules(octal.Kayles(), false)
	f := &Form{
		Task:     "You want to leave twins with your first move. Pins are numbered from 1.",
		question: "Where is the middle?",
		hints:    []string{"After your move, how many pins should stand on each side?", "In a row of 6 you take pins 3 and 4. In a row of 7 you take pin 4. How did you get those numbers?"},
	}
	var sizes []string
	for i, p := range rules.readRounds(r, most) {
		n := p.Len()
		if p.IsRing() || p.Pins() != n || n < 3 || i >= maxItems/2 {
			r.FailNth("position", i, "this puzzle takes up to 6 single rows, each of 3 pins or more")
			continue
		}
		m := octal.Move{From: (n + 1) / 2, To: n/2 + 1}
		row, left := "Row of "+words.Number(n), Describe(rules.After(p, m))
		count := Item{
			Part:   Part{Prompt: row + ": how many pins do you take?", Options: []string{"One", "Two"}},
			Answer: words.If(m.From == m.To, "One", "Two"),
			Why:    "What is left must split into two equal rows, so it must be an even number.",
		}
		first := Item{
			Part:   Part{Prompt: row + ": what is the lowest number you knock down?"},
			Answer: strconv.Itoa(m.From),
			Why:    "Taking " + NameMove(p, m) + " leaves " + left + ".",
			nudge: func(given string) string {
				from, _ := strconv.Atoi(given) // Judge has checked it
				tried := octal.Move{From: from, To: from + m.To - m.From}
				after, err := rules.Game.Play(p, tried)
				if err != nil {
					return err.Error()
				}
				return "Taking " + NameMove(p, tried) + " would leave " + Describe(after) + "."
			},
		}
		f.Items, sizes = append(f.Items, count, first), append(sizes, p.String())
	}
	f.subject = rules.String() + "|" + strings.Join(sizes, "|")
	return f
}
