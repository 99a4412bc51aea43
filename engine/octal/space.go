package octal

import "math/bits"

// A space sorts values into rare and common, so that two common rows never xor
// to a common value. Any split that reaches a common value must then leave a
// rare row, and in a sparse game there are only a few of those to try.
//
// A value is common if it has an odd number of the bits in mask. In some games
// the classes swap between odd and even rows; that is sound as long as every
// split takes an odd number of pins, or every split an even number.
//
// In the zero space every value is rare.
type space struct {
	mask      uint32
	alternate int // 1 if the classes swap from row to row
	phase     int // the pins that a split takes, modulo 2
}

func (s space) common(value uint32, row int) bool {
	return (bits.OnesCount32(value&s.mask)+(row+s.phase)&s.alternate)&1 == 1
}

// A census describes the values so far.
type census struct {
	space    space // the space with the fewest rare rows
	rare     int   // how many rows are rare in it
	distinct int   // how many different values there are
}

func (s *sequence) census() census {
	best := census{rare: len(s.values)}
	phase, mayAlternate := 0, len(s.splits) > 0
	for _, k := range s.splits {
		phase = k & 1
		mayAlternate = mayAlternate && (k-s.splits[0])%2 == 0
	}
	// Count each value on odd and even rows apart, as one more bit.
	tally := make([]int, 2*s.bound)
	for row, v := range s.values {
		tally[2*int(v)+(row+phase)&1]++
	}
	for v := range s.bound {
		best.distinct += min(1, tally[2*v]+tally[2*v+1])
	}
	// The Walsh-Hadamard transform turns entry m into rare rows less common rows under mask m.
	for step := 1; step < len(tally); step *= 2 {
		for i := range tally {
			if i&step == 0 {
				tally[i], tally[i+step] = tally[i]+tally[i+step], tally[i]-tally[i+step]
			}
		}
	}
	for m, excess := range tally {
		if rare := (len(s.values) + excess) / 2; rare < best.rare && (mayAlternate || m&1 == 0) {
			best.space, best.rare = space{uint32(m >> 1), m & 1, phase}, rare
		}
	}
	return best
}
