package octal_test

import (
	"fmt"

	"github.com/club-kayles/kayles/engine/octal"
)

// Dudeney's puzzle: thirteen pins with the second down.
func ExampleSolver() {
	p, err := octal.ParsePosition("o.ooooooooooo")
	if err != nil {
		fmt.Println(err)
		return
	}
	s := octal.NewSolver(octal.Kayles(), false)
	if err := s.Check(p); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(p, "has value", s.Value(p))
	for m := range s.WinningMoves(p) {
		after, _ := s.Game().Play(p, m)
		fmt.Println("pins", p.PinsOf(m), "leave", after)
	}
	// Output:
	// 1+11 has value 7
	// pins [6] leave 1+3+7
	// pins [10] leave 1+7+3
}

func ExampleTable() {
	t := octal.NewTable(octal.Kayles())
	period, proved := t.Prove(octal.DefaultLimit, nil)
	fmt.Println(proved, period.Length, period.From, period.Needs(octal.Kayles()))
	fmt.Println(t.Value(1_000_000_000_000_000_000))
	// Output:
	// true 12 71 168
	// 1
}
