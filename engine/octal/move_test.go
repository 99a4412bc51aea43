package octal

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A board is the tests' own model of a position, one bit for each pin. It
// shares no code with the engine.
type board struct {
	standing uint64
	places   int
	ring     bool
}

func (b board) String() string {
	var s strings.Builder
	if b.ring {
		s.WriteString("ring ")
	}
	for i := range b.places {
		s.WriteByte(".o"[b.standing>>i&1])
	}
	return s.String()
}

func (b board) stands(i int) bool {
	if b.ring {
		i = (i + b.places) % b.places
	}
	return i >= 0 && b.standing>>i&1 == 1
}

// options maps each legal move to the board that it leaves.
func (b board) options(g Game) map[Move]board {
	options := map[Move]board{}
	whole := b.ring && bits.OnesCount64(b.standing) == b.places
	for from := range b.places {
		after := b
		for k := 1; k <= MaxDigits && after.stands(from+k-1); k++ {
			to := (from + k - 1) % b.places
			after.standing &^= 1 << to
			left := 0
			for _, neighbour := range []int{from - 1, from + k} {
				if after.stands(neighbour) {
					left++
				}
			}
			if whole && left == 2 {
				left = 1 // both neighbours are ends of one row
			}
			if g.Digit(k)>>left&1 == 1 && (!whole || k < b.places || from == 0) {
				options[Move{from + 1, to + 1}] = after
			}
		}
	}
	return options
}

func TestMovesAgreeWithTheModel(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 1500 {
		g, places := randomGame(r), 1+r.IntN(7)
		b := board{(r.Uint64() | r.Uint64()) & (1<<places - 1), places, r.IntN(2) == 0}
		p, want := mustPosition(t, b.String()), b.options(g)
		checkSpelling(t, p)
		if have := slices.Collect(g.Moves(p)); len(have) != len(want) || g.CanMove(p) != (len(want) > 0) {
			t.Fatalf("%v, %v: have %v, want %v", g, b, have, want)
		}
		legal := map[uint64]Move{}
		for m := range g.Moves(p) {
			after, err := g.Play(p, m)
			if err != nil || !after.Equal(mustPosition(t, want[m].String())) {
				t.Fatalf("%v, %v, %v: have %v, %v; want %v", g, b, m, after, err, want[m])
			}
			legal[b.standing^want[m].standing] = m
			if again, err := g.MoveOf(p, p.PinsOf(m)); again != m {
				t.Fatalf("%v, %v: the pins of %v make %v, %v", g, b, m, again, err)
			}
		}
		for chosen := range uint64(1) << places {
			var pins []int
			for i := places - 1; i >= 0; i-- {
				if chosen>>i&1 == 1 {
					pins = append(pins, i+1)
				}
			}
			if m, err := g.MoveOf(p, pins); m != legal[chosen] {
				t.Fatalf("%v, %v, pins %v: have %v, %v; want %v", g, b, pins, m, err, legal[chosen])
			}
		}
	}
}

func TestIllegalMovesAreExplained(t *testing.T) {
	for _, c := range []struct {
		game, position string
		pins           []int
		reason         error
		says           string
	}{
		{"kayles", "4", nil, ErrCount, "cannot pass"},
		{"kayles", "4", []int{5}, ErrNoPin, "no pin 5"},
		{"kayles", "2+2", []int{2, 3}, ErrFallen, "Pin 3 is already down"},
		{"kayles", "2+2", []int{4, 2}, ErrGap, "between pins 2 and 4"},
		{"kayles", "4", []int{1, 4}, ErrApart, "Pins 1 and 4"},
		{"kayles", "4", []int{1, 2, 3}, ErrCount, "3 pins at once"},
		{"dawson", "4", []int{2}, ErrCount, "exactly two"},
		{"0.3", "4", []int{2}, ErrLeaves, "without splitting"},
		{"0.4", "ring 5", []int{2}, ErrLeaves, "splits a row"},
	} {
		_, err := mustGame(t, c.game).MoveOf(mustPosition(t, c.position), c.pins)
		checkRefusal(t, fmt.Sprint(c.position, c.pins), err, c.reason, c.says)
	}
	_, err := Double().Play(Rows(1, 1), Move{1, 3})
	checkRefusal(t, "1+1, pins 1 to 3", err, ErrGap, "gap")
	_, err = Kayles().Play(Rows(4), Move{4, 1})
	checkRefusal(t, "4, pins 4 to 1", err, ErrApart, "left to right")
}

func TestTheLargestRingKeepsItsNumbers(t *testing.T) {
	p, err := Kayles().Play(Ring(MaxLen), Move{MaxLen - 1, MaxLen - 1})
	if err != nil {
		t.Fatal(err)
	}
	if p, err = Kayles().Play(p, Move{MaxLen - 5, MaxLen - 4}); err != nil {
		t.Fatal(err)
	}
	if have, want := p.String(), "ring o{8999999999999999994}..oo.o"; have != want {
		t.Errorf("have %s, want %s", have, want)
	}
}
