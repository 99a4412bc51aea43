package octal

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func mustGame(t testing.TB, code string) Game {
	t.Helper()
	g, err := ParseGame(code)
	if err != nil {
		t.Fatalf("ParseGame(%q): %v", code, err)
	}
	return g
}

// plainValues is the textbook loop: each value is the mex over every move,
// counting a split and its mirror image once.
func plainValues(g Game, count int) []uint32 {
	values := make([]uint32, count)
	seen := make([]bool, 2)
	for n := 1; n < count; n++ {
		clear(seen)
		for k := 0; k <= min(n, MaxDigits); k++ {
			digit, rest := g.Digit(k), n-k
			if digit&1 != 0 && rest == 0 || digit&2 != 0 && rest > 0 {
				seen[values[rest]] = true
			}
			if digit&4 != 0 {
				for a, b := 1, rest-1; a <= b; a, b = a+1, b-1 {
					seen[values[a]^values[b]] = true
				}
			}
		}
		values[n] = uint32(slices.Index(seen, false))
		if 2*int(values[n]) >= len(seen) {
			seen = make([]bool, 2*len(seen))
		}
	}
	return values
}

func checkValues(t *testing.T, table *Table, want []uint32) {
	t.Helper()
	for n, v := range want {
		if have := table.Value(n); have != int(v) {
			t.Fatalf("%v: row %d: have %d, want %d", table.game, n, have, v)
		}
	}
}

func randomGame(r *rand.Rand) Game {
	var g Game
	for k := range 1 + r.IntN(MaxDigits) {
		g.digits[k+1] = uint8(r.IntN(8))
	}
	return g
}

func TestPublishedFigures(t *testing.T) {
	var published struct {
		Sequences []struct {
			Game   string
			Values []uint32 `json:"values_from_0"`
		}
		Periods []struct {
			Game         string
			Period, From int
			Max          uint32
		}
	}
	data, err := os.ReadFile("testdata/published.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &published); err != nil || len(published.Sequences) == 0 || len(published.Periods) == 0 {
		t.Fatalf("no figures were read: %v", err)
	}
	for _, want := range published.Sequences {
		checkValues(t, NewTable(mustGame(t, want.Game)), want.Values)
	}
	for _, want := range published.Periods {
		table := NewTable(mustGame(t, want.Game))
		have, _ := table.Prove(DefaultLimit, nil)
		if have != (Period{want.Period, want.From}) {
			t.Errorf("%s: have %+v, want period %d from %d", want.Game, have, want.Period, want.From)
		}
		if needs := have.Needs(table.game); table.Len() != needs {
			t.Errorf("%s: computed %d values, but the proof needs %d", want.Game, table.Len(), needs)
		}
		if most := slices.Max(table.values); want.Max != 0 && most != want.Max {
			t.Errorf("%s: largest value: have %d, want %d", want.Game, most, want.Max)
		}
	}
}

// Values past a proved period come from the period, so this tests the proofs too.
func TestEveryShortCodeAgreesWithThePlainLoop(t *testing.T) {
	for code := range 2 * 8 * 8 * 8 {
		g := mustGame(t, fmt.Sprintf("%d.%03o", code/512*4, code%512))
		want := plainValues(g, 1200)
		table := NewTable(g)
		checkValues(t, table, want)
		if p, proved := table.Period(); proved {
			if least := leastPeriod(want[:max(p.Needs(g), 600)]); p != least {
				t.Errorf("%v: have %+v, want %+v", g, p, least)
			}
		}
	}
}

// leastPeriod finds the shortest period of the second half of values, and where it starts.
func leastPeriod(values []uint32) Period {
	half := len(values) / 2
	p := Period{Length: 1}
	for !slices.Equal(values[half:], values[half-p.Length:len(values)-p.Length]) {
		p.Length++
	}
	for p.From = half; p.From > 0 && values[p.From-1] == values[p.From-1+p.Length]; {
		p.From--
	}
	return p
}

func TestLongerRunsAgreeWithThePlainLoop(t *testing.T) {
	// Sparse, sparse by alternate rows, with many values, and not sparse at all.
	for _, code := range []string{"0.16", "0.127", "0.376", "0.6", "0.106", "0.104", "0.007", "0.76", "4.064"} {
		g := mustGame(t, code)
		table := NewTable(g)
		table.Prove(16_000, nil)
		checkValues(t, table, plainValues(g, 16_000))
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		g := randomGame(r)
		checkValues(t, NewTable(g), plainValues(g, 2000))
	}
}

// The choice of space and method is only a guess at what is fast, so a bad one must do no harm.
func TestAnySpaceGivesTheSameValues(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		g := randomGame(r)
		want := plainValues(g, 700)
		s := NewTable(g).sequence
		s.values = slices.Clone(want[:300])
		for s.bound <= int(slices.Max(want)) {
			s.bound *= 2
		}
		s.space = space{mask: uint32(r.IntN(s.bound))}
		if len(s.splits) == 1 {
			s.space.alternate, s.space.phase = r.IntN(2), s.splits[0]%2
		}
		b := newBlocks(&s)
		for len(s.values) < len(want) {
			b.extend(&s, min(len(want), len(s.values)+1+r.IntN(100)))
		}
		checkValues(t, &Table{sequence: s}, want)
	}
}

func TestProofNeedsEveryValueItAsksFor(t *testing.T) {
	table := NewTable(Kayles())
	if p, proved := table.Prove(167, nil); proved {
		t.Errorf("rows 0 to 166 proved %+v", p)
	}
	if _, proved := table.Prove(168, nil); !proved {
		t.Error("rows 0 to 167 proved nothing")
	}
	// Game 0.4 begins 0, 0, 0, 1.
	if p, proved := NewTable(mustGame(t, "0.4")).Prove(3, nil); proved {
		t.Errorf("three zeros proved %+v", p)
	}
}

func TestStoppedProofCarriesOn(t *testing.T) {
	table := NewTable(mustGame(t, "0.16"))
	if _, proved := table.Prove(DefaultLimit, func(computed int) bool { return computed < 1000 }); proved {
		t.Fatal("the proof did not stop")
	}
	if have, _ := table.Prove(DefaultLimit, nil); have != (Period{149459, 105351}) {
		t.Errorf("after a stop: have %+v", have)
	}
}
