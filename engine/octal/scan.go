package octal

import "slices"

// scan computes one value at a time. It suits short rows, games with very many
// values, and games that are not sparse at all.
type scan struct {
	rare   []int32 // the rare rows, from 1 up
	sparse bool    // whether there are few enough of them to help
	// sums[m%len(sums)] is what is known of two rows with m pins between them.
	// Moves that take different numbers of pins meet the same m, and share the work.
	sums [MaxDigits + 1]sums
}

// sums marks the values of pairs of rows with a given total.
type sums struct {
	total   int
	reached []bool
	tried   int // every pair whose shorter row is at most this is marked
}

func newScan(s *sequence) *scan {
	c := &scan{}
	for row, v := range s.values {
		if row > 0 && !s.space.common(v, row) {
			c.rare = append(c.rare, int32(row))
		}
	}
	c.sparse = len(c.rare) < len(s.values)/6
	for i := range c.sums {
		c.sums[i].reached = make([]bool, s.bound)
	}
	return c
}

func (c *scan) extend(s *sequence, _ int) {
	n := len(s.values)
	var (
		endsRoom   [MaxDigits]uint32
		splitsRoom [MaxDigits + 1]*sums
	)
	ends, splits := endsRoom[:0], splitsRoom[:0]
	for k := 1; k <= min(n, MaxDigits); k++ {
		if s.game.allows(k, 0, n-k) {
			ends = append(ends, s.values[n-k])
		}
	}
	for _, k := range s.splits {
		if n-k >= 2 {
			splits = append(splits, c.begin(s, n-k))
		}
	}
	var v uint32
	for int(v) < s.bound && (slices.Contains(ends, v) || reach(s, splits, v, c.sparse && s.space.common(v, n))) {
		v++
	}
	s.values = append(s.values, v)
	s.effort += 50 + 4*int(v)
	if c.sparse && !s.space.common(v, n) {
		c.rare = append(c.rare, int32(n))
	}
}

// begin returns the sums for a total, with every pair that holds a rare row marked.
func (c *scan) begin(s *sequence, total int) *sums {
	m := &c.sums[total%len(c.sums)]
	if m.total == total {
		return m
	}
	m.total, m.tried = total, 0
	clear(m.reached)
	if c.sparse {
		values, reached := s.values, m.reached
		for _, a := range c.rare {
			if int(a) < total {
				reached[values[a]^values[total-int(a)]] = true
			}
		}
		s.effort += len(c.rare)
	}
	return m
}

// reach reports whether some split leaves value v. Unless the marks are already
// complete for v, it marks more pairs until one does or none are left.
func reach(s *sequence, splits []*sums, v uint32, complete bool) bool {
	const stride = 512
	for {
		for _, m := range splits {
			if m.reached[v] {
				return true
			}
		}
		if complete {
			return false
		}
		complete = true
		for _, m := range splits {
			if end := min(m.tried+stride, m.total/2); end > m.tried {
				mark(m.reached, s.values[m.tried+1:end+1], s.values[m.total-end:m.total-m.tried])
				s.effort += end - m.tried
				m.tried, complete = end, false
			}
		}
	}
}

// mark pairs the first of short with the last of long, and so on inwards.
func mark(reached []bool, short, long []uint32) {
	for len(short) >= 4 && len(long) >= 4 {
		b := long[len(long)-4:]
		reached[short[0]^b[3]] = true
		reached[short[1]^b[2]] = true
		reached[short[2]^b[1]] = true
		reached[short[3]^b[0]] = true
		short, long = short[4:], long[:len(long)-4]
	}
	for i, a := range short {
		reached[a^long[len(long)-1-i]] = true
	}
}
