package octal

import "math/bits"

// kaylesTally counts the rows that matter to Sibert and Conway's solution of
// misère Kayles. Each field is the number of rows of the sizes that it names.
type kaylesTally struct {
	oneOrFour, five, nine, twelve, seventeen, twenty, twentyFive, other int
}

func (t *kaylesTally) add(size, n int) {
	switch size {
	case 0:
	case 1, 4:
		t.oneOrFour += n
	case 5:
		t.five += n
	case 9:
		t.nine += n
	case 12:
		t.twelve += n
	case 17:
		t.seventeen += n
	case 20:
		t.twenty += n
	case 25:
		t.twentyFive += n
	default:
		t.other += n
	}
}

// exceptional reports whether misère and normal play have different winners.
// In the comments, E(a,b) is an even number of rows of size a or b, and D(a,b)
// an odd number; the position must hold nothing else.
func (t *kaylesTally) exceptional() bool {
	fours := t.nine + t.twelve + t.seventeen // the rows of value 4, apart from 5 and 25
	oddOnes := (t.oneOrFour+t.twenty)%2 == 1 // the rows of value 1
	onlyNines := fours == t.nine && t.twenty == 0
	switch {
	case t.other > 0 || t.twentyFive > 1:
		return false
	case t.five > 0: // E(5) E(4,1); E(5) D(4,1); D(5) D(4,1)
		return fours+t.twenty+t.twentyFive == 0 && (t.five%2 == 0 || oddOnes)
	case t.twentyFive == 1: // 25 E(17,12,9) D(20,4,1); 25 D(9) D(4,1)
		return oddOnes && (fours%2 == 0 || onlyNines)
	case fours%2 == 0: // E(17,12,9) E(20,4,1); E(17,12,9) D(20,4,1)
		return true
	default: // D(9) E(4,1); 12 E(4,1)
		return !oddOnes && (onlyNines || fours == 1 && t.twelve == 1 && t.twenty == 0)
	}
}

// misereSearch solves misère play by trying every move, and remembers each shape.
type misereSearch struct {
	game Game
	wins map[shape]bool
}

// A shape packs up to 64 pins into bits, a 1 and then zeros for each row, with
// the longest row highest.
type shape uint64

// judge is [Solver.judge] by search.
func (s *misereSearch) judge(p Position) func(size, left, right int) bool {
	if p.Pins() > MaxMiserePins {
		panic("octal: position not checked: too many pins for misère search")
	}
	if s.wins == nil {
		s.wins = map[shape]bool{}
	}
	return func(size, left, right int) bool {
		after := s.with(s.with(0, left), right)
		for _, r := range p.rows {
			if r.Size == size {
				size = 0 // leave out the one row that was played in
			} else {
				after = s.with(after, r.Size)
			}
		}
		return !s.moverWins(after)
	}
}

// with adds a row to rows, unless no move can ever touch it.
func (s *misereSearch) with(rows shape, size int) shape {
	if !s.game.canMoveIn(size) {
		return rows
	}
	at := 0
	for rows>>at != 0 && (rows>>at).shortest() < size {
		at += (rows >> at).shortest()
	}
	return rows>>at<<(at+size) | 1<<(at+size-1) | rows&(1<<at-1)
}

func (rows shape) shortest() int { return bits.TrailingZeros64(uint64(rows)) + 1 }

func (s *misereSearch) moverWins(rows shape) bool {
	wins, known := s.wins[rows]
	if !known {
		wins = rows == 0 || s.hasWinningMove(rows)
		s.wins[rows] = wins
	}
	return wins
}

func (s *misereSearch) hasWinningMove(rows shape) bool {
	for at, size := 0, 0; rows>>at != 0; at += size {
		previous := size
		if size = (rows >> at).shortest(); size == previous {
			continue
		}
		others := rows>>(at+size)<<at | rows&(1<<at-1)
		for k := min(size, MaxDigits); k >= 1; k-- {
			for left, right := 0, size-k; left <= right; left, right = left+1, right-1 {
				if s.game.allows(k, left, right) && !s.moverWins(s.with(s.with(others, left), right)) {
					return true
				}
			}
		}
	}
	return false
}
