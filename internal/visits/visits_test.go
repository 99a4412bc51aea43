package visits_test

import (
	"testing"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/visits"
)

func TestEveryMethodAgreesWithTheEngine(t *testing.T) {
	engine := octal.NewSolver(octal.Kayles(), false)
	for a := range 5 {
		for b := range 4 {
			for c := range 3 {
				for method := visits.Search; method <= visits.Values; method++ {
					rows := []int{a, b, c}
					if have, want := visits.Solve(method, rows, nil), engine.Wins(octal.Rows(rows...)); !have.Done || have.Wins != want {
						t.Errorf("method %d on %v: have %+v, want %v", method, rows, have, want)
					}
				}
			}
		}
	}
}

func TestASearchCanBeStopped(t *testing.T) {
	var reported visits.Count
	have := visits.Solve(visits.Search, []int{visits.MaxPins}, func(c visits.Count) bool {
		reported = c
		return false
	})
	if have.Done || reported.Calls == 0 || have.Calls > reported.Calls+visits.MaxPins {
		t.Errorf("have %+v after stopping at %+v", have, reported)
	}
}
