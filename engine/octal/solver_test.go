package octal

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plainSearch decides positions by trying every move, with no theory of values.
// A position is a string of row sizes in ascending order.
type plainSearch struct {
	game   Game
	misere bool
	known  map[string]bool
}

func newPlainSearch(g Game, misere bool) plainSearch {
	return plainSearch{g, misere, map[string]bool{}}
}

// options calls visit with each move, as laid out by Rows, and what it leaves.
func (s plainSearch) options(sizes []byte, visit func(Move, []byte) bool) {
	start := 1
	for i, size := range sizes {
		for left := range size {
			for k := byte(1); k <= min(MaxDigits, size-left); k++ {
				right := size - left - k
				if s.game.Digit(int(k))>>(min(left, 1)+min(right, 1))&1 == 0 {
					continue
				}
				after := slices.Concat(sizes[:i], []byte{left, right}, sizes[i+1:])
				after = slices.DeleteFunc(after, func(size byte) bool { return size == 0 })
				slices.Sort(after)
				if !visit(Move{start + int(left), start + int(left+k) - 1}, after) {
					return
				}
			}
		}
		start += int(size) + 1
	}
}

func (s plainSearch) wins(sizes []byte) bool {
	wins, known := s.known[string(sizes)]
	if !known {
		wins = s.misere
		s.options(sizes, func(_ Move, after []byte) bool {
			wins = !s.wins(after)
			return !wins
		})
		s.known[string(sizes)] = wins
	}
	return wins
}

// eachShape visits every ascending list of row sizes with at most the given pins.
func eachShape(sizes []int, least, pins int, visit func([]int)) {
	visit(sizes)
	for size := least; size <= pins; size++ {
		eachShape(append(sizes, size), size, pins-size, visit)
	}
}

func checkAgainstSearch(t *testing.T, g Game, misere bool, pins int) {
	t.Helper()
	solver, plain := NewSolver(g, misere), newPlainSearch(g, misere)
	eachShape(nil, 1, pins, func(sizes []int) {
		var rows []byte
		for _, size := range sizes {
			rows = append(rows, byte(size))
		}
		var want []Move
		plain.options(rows, func(m Move, after []byte) bool {
			if !plain.wins(after) {
				want = append(want, m)
			}
			return true
		})
		p := Rows(sizes...)
		if have := slices.Collect(solver.WinningMoves(p)); !slices.Equal(have, want) || solver.Wins(p) != plain.wins(rows) {
			t.Fatalf("%v, misère %t, %v: have %t %v, want %t %v", g, misere, p, solver.Wins(p), have, plain.wins(rows), want)
		}
	})
}

func TestEveryPositionAgreesWithPlainSearch(t *testing.T) {
	for _, misere := range []bool{false, true} {
		checkAgainstSearch(t, Kayles(), misere, 25)
		checkAgainstSearch(t, Dawson(), misere, 22)
		checkAgainstSearch(t, Double(), misere, 20)
		r := rand.New(rand.NewPCG(7, 8))
		for range 40 {
			checkAgainstSearch(t, randomGame(r), misere, 12)
		}
	}
}

// Some clauses of the rule first apply past 40 pins, so those shapes are tried too.
func TestSibertConwayAgreesWithSearch(t *testing.T) {
	rule := NewSolver(Kayles(), true)
	search := misereSearch{game: Kayles(), wins: map[shape]bool{}}
	check := func(sizes []int) {
		var rows shape
		for _, size := range sizes {
			rows = search.with(rows, size)
		}
		if have, want := rule.Wins(Rows(sizes...)), search.moverWins(rows); have != want {
			t.Fatalf("%v: have %t, want %t", sizes, have, want)
		}
	}
	eachShape(nil, 1, 36, check)
	special := []int{0, 1, 4, 5, 9, 12, 17, 20, 25}
	for i := range 9 * 9 * 9 * 9 {
		sizes := []int{special[i%9], special[i/9%9], special[i/81%9], special[i/729]}
		if Rows(sizes...).Pins() <= 52 {
			check(sizes)
		}
	}
}

func TestRingsAgreeWithPlainSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	games := []Game{Kayles(), Dawson(), Double()}
	for range 15 {
		games = append(games, randomGame(r))
	}
	for _, g := range games {
		normal, misere := NewSolver(g, false), NewSolver(g, true)
		for places := 1; places <= 8; places++ {
			// A move only clears bits, so counting up meets each board after its options.
			values, misereWins := make([]int, 1<<places), make([]bool, 1<<places)
			for standing := range uint64(1) << places {
				b := board{standing, places, true}
				var reached []int
				normalMoves, misereMoves := map[Move]bool{}, map[Move]bool{}
				for m, after := range b.options(g) {
					reached = append(reached, values[after.standing])
					normalMoves[m], misereMoves[m] = values[after.standing] == 0, !misereWins[after.standing]
					misereWins[standing] = misereWins[standing] || misereMoves[m]
				}
				for slices.Contains(reached, values[standing]) {
					values[standing]++
				}
				misereWins[standing] = misereWins[standing] || len(reached) == 0
				p := mustPosition(t, b.String())
				if normal.Value(p) != values[standing] || misere.Wins(p) != misereWins[standing] {
					t.Fatalf("%v, %v: have %d and %t, want %d and %t", g, b, normal.Value(p), misere.Wins(p), values[standing], misereWins[standing])
				}
				checkWinningMoves(t, normal, p, func(m Move) bool { return normalMoves[m] })
				checkWinningMoves(t, misere, p, func(m Move) bool { return misereMoves[m] })
			}
		}
	}
}

func checkWinningMoves(t *testing.T, s *Solver, p Position, wins func(Move) bool) {
	t.Helper()
	want := slices.DeleteFunc(slices.Collect(s.game.Moves(p)), func(m Move) bool { return !wins(m) })
	if have := slices.Collect(s.WinningMoves(p)); !slices.Equal(have, want) {
		t.Fatalf("%v, misère %t, %v: have %v, want %v", s.game, s.misere, p, have, want)
	}
}

// In a long row WinningMoves jumps over the middle if one period of it has no win.
func TestJumpingMissesNoWinningMove(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	solvers := []*Solver{NewSolver(Kayles(), true)}
	for _, code := range []string{"0.77", "0.07", "0.7777", "0.33", "0.4", "0.15", "0.52"} {
		solvers = append(solvers, NewSolver(mustGame(t, code), false))
	}
	for _, s := range solvers {
		for range 40 {
			p := Rows(r.IntN(30), 100+r.IntN(500))
			checkWinningMoves(t, s, p, func(m Move) bool {
				after, _ := s.game.Play(p, m)
				return !s.Wins(after)
			})
		}
	}
}

func TestHugePositions(t *testing.T) {
	const huge = 1_000_000_000_000_000_000
	for _, c := range []struct {
		game     string
		misere   bool
		position Position
		wins     bool
	}{
		{"kayles", false, Rows(huge), true},
		{"kayles", false, Rows(huge, huge), false},
		{"kayles", false, Ring(MaxLen), false},
		{"kayles", true, Rows(huge), true},
		{"kayles", true, Rows(huge, huge), false},
		{"dawson", false, Rows(5 + 34*(huge/34)), false},
		{"0.33", false, Rows(huge), true}, // 10^18 leaves 1 when divided by 3
		{"0.0", false, Rows(huge), false},
		{"0.16", false, Rows(huge, huge), false},
	} {
		s := NewSolver(mustGame(t, c.game), c.misere)
		if err := s.Check(c.position); err != nil {
			t.Fatal(err)
		}
		found := false
		for m := range s.WinningMoves(c.position) {
			after, err := s.game.Play(c.position, m)
			found = err == nil && !s.Wins(after)
			break
		}
		if s.Wins(c.position) != c.wins || found != c.wins {
			t.Errorf("%+v: have a win %t, and a winning move %t", c, s.Wins(c.position), found)
		}
	}
}

func TestLostSingleRowsInMisereKayles(t *testing.T) {
	s := NewSolver(Kayles(), true)
	var lost []int
	for n := range 500 {
		if !s.Wins(Rows(n)) {
			lost = append(lost, n)
		}
	}
	if want := []int{1, 4, 9, 12, 20}; !slices.Equal(lost, want) {
		t.Errorf("have %v, want %v", lost, want)
	}
}

func TestLimits(t *testing.T) {
	officers := NewSolver(mustGame(t, "0.6"), false)
	if err := officers.Check(Rows(MaxRow, MaxRow)); err != nil {
		t.Error(err)
	}
	checkRefusal(t, "0.6", officers.Check(Rows(MaxRow+1)), ErrLimit, "at most 20,000")
	misere := NewSolver(Dawson(), true)
	if p := Ring(MaxMiserePins); misere.Check(p) != nil || misere.Wins(p) == misere.Wins(Rows(MaxMiserePins-2)) {
		t.Error("the largest misère ring is not the opposite of the row that it leaves")
	}
	checkRefusal(t, "misère 0.07", misere.Check(Rows(25, 26)), ErrLimit, "has 51")
	checkRefusal(t, "4.3", NewSolver(mustGame(t, "4.3"), false).Check(Rows(1)), ErrNoPlay, "cannot be played")
}

func TestSolverComputesOnlyWhatItNeeds(t *testing.T) {
	s := NewSolver(mustGame(t, "0.16"), false)
	if p := Rows(3, 20); !s.Cheap(p) || s.Check(p) != nil || s.Value(p) != int(plainValues(s.game, 21)[20]) || s.table.Len() != 21 {
		t.Errorf("%v took %d values", p, s.table.Len())
	}
	if s.Cheap(Rows(MaxLen)) || NewSolver(Dawson(), true).Cheap(Rows(40)) {
		t.Error("a long search is called cheap")
	}
	if !NewSolver(Kayles(), true).Cheap(Rows(MaxLen)) {
		t.Error("Kayles is cheap at any size")
	}
}
