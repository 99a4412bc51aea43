package myles

import (
	"math"
	"testing"
)

// Black can hold four white men under point 17 for most of the game, but must move in the end.
func TestGamesBetweenAnyPlayersAreLegalAndEnd(t *testing.T) {
	seed := uint64(0)
	for white := Random; white <= Quick; white++ {
		for black := Random; black <= Quick; black++ {
			for game := range 12 {
				seed++
				playGame(t, Start(game%3).Position(allRules[game%4]), seed, [2]Player{white, black})
			}
		}
	}
}

func playGame(t *testing.T, p Position, seed uint64, players [2]Player) Game {
	t.Helper()
	g := Game{From: p, Seed: seed}
	longest := 300
	if players == [2]Player{PipCounter, PipCounter} {
		longest = 20_000 // both would sooner hit than bear off
	}
	for turn := 0; !p.Over(); turn++ {
		if turn > longest {
			t.Fatalf("%v, seed %d: no end in sight at %s", players, seed, p)
		}
		rolled, err := p.Roll(Dice(seed, turn))
		must(t, err)
		var played Turn
		if pl := players[p.Mover()]; pl == Top {
			played = rolled.Search(300)
		} else {
			played = pl.Choose(rolled, uint64(turn))
		}
		p, err = rolled.PlayTurn(played)
		must(t, err)
		g.Turns = append(g.Turns, played)
	}
	return g
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for _, pair := range [][2]Player{{Easy, Random}, {Middle, Easy}, {Top, Middle}} {
		if share := match(pair[0], pair[1], 200, 0); share.Value-share.Margin < 0.5 {
			t.Errorf("%v beat %v only %v", pair[0], pair[1], share)
		}
	}
}

func TestTopKeepsThePin(t *testing.T) {
	p := position(t, "12:ww 14:bb 17:wwwwb turn:b dice:2,6")
	end, err := p.PlayTurn(Top.Choose(p, 0))
	must(t, err)
	if end.Count(Black, 17) != 1 {
		t.Errorf("Black let go of point 17: %s", end)
	}
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	p := Standard.Position(Rules{})
	for _, pl := range []Player{Random, Middle, Quick} {
		if n := testing.AllocsPerRun(5, func() { pl.Playouts(p, 1, 0, 3) }); n != 0 {
			t.Errorf("%v: %v allocations", pl, n)
		}
	}
}

func TestPlayoutsCanBeMadeInSlices(t *testing.T) {
	p := Short.Position(Rules{})
	if whole, sliced := Easy.Playouts(p, 3, 0, 500), Easy.Playouts(p, 3, 0, 123).Add(Easy.Playouts(p, 3, 123, 377)); whole != sliced {
		t.Errorf("have %v in slices, want %v", sliced, whole)
	}
}

func TestDiceAreEvenAndIndependent(t *testing.T) {
	const rolls = 36 * 36 * 100
	var pairs [36 * 36]float64
	for i := range rolls {
		a, b := Dice(uint64(i/20), i%20*2)
		c, d := Dice(uint64(i/20), i%20*2+1)
		pairs[(((a-1)*6+b-1)*6+c-1)*6+d-1]++
	}
	chiSquare := 0.0
	for _, n := range pairs {
		chiSquare += (n - 100) * (n - 100) / 100
	}
	if freedom := float64(len(pairs) - 1); math.Abs(chiSquare-freedom) > 4*math.Sqrt(2*freedom) {
		t.Errorf("χ² is %.0f with %.0f degrees of freedom", chiSquare, freedom)
	}
}
