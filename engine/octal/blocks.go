package octal

const (
	// blockRows is how many rows are worked on together: one for each bit of a word.
	blockRows = 64
	// padding is the empty rows before row 0 in a bit set, where long cuts may look.
	padding = 2 * blockRows
)

// blocks is the sparse-space method, run on 64 rows at once. Given a bit set of
// the rows that have each value, one shifted word tells which of 64 rows reach
// a value v by a given cut.
//
// A common v can be reached only by a cut that leaves a rare row or none, so
// trying those settles it. A rare v is nearly always reached somehow; the cuts
// that reached it before are tried first, and a full search is the last resort.
type blocks struct {
	rowsWith [][]uint64 // for each value, a bit set of the non-empty rows that have it
	rareCuts cuts       // every cut that leaves a rare row, or no row, on the left
	nearCuts []nearCuts // the shortest of those
	lucky    []cuts     // for each value, other cuts that have reached it

	base    int       // the first row of the current block
	reached []uint64  // for each value, rows of the block known to reach it
	tried   []cursors // for each value, how far that knowledge goes
}

// cursors count the groups of rare and lucky cuts that have been tried.
type cursors struct{ rare, lucky int32 }

func newBlocks(s *sequence) *blocks {
	b := &blocks{
		rowsWith: make([][]uint64, s.bound),
		lucky:    make([]cuts, s.bound),
		reached:  make([]uint64, s.bound),
		tried:    make([]cursors, s.bound),
	}
	for k := 1; k <= MaxDigits; k++ {
		if s.game.Digit(k)&LeaveOne != 0 {
			b.rareCuts.add(0, k)
		}
	}
	for row := 1; row < len(s.values); row++ {
		b.record(row, s.values[row])
		if !s.space.common(s.values[row], row) {
			b.addRare(s, row)
		}
	}
	b.nearCuts = b.rareCuts.near()
	return b
}

// record adds a row to its value's bit set, which always ends in an empty word.
func (b *blocks) record(row int, v uint32) {
	word := uint(row+padding) / blockRows
	for uint(len(b.rowsWith[v])) < word+2 {
		b.rowsWith[v] = append(b.rowsWith[v], 0)
	}
	b.rowsWith[v][word] |= 1 << (uint(row) % blockRows)
}

func (b *blocks) addRare(s *sequence, row int) {
	for _, k := range s.splits {
		b.rareCuts.add(s.values[row], row+k)
	}
}

func (b *blocks) extend(s *sequence, end int) {
	b.base = len(s.values) / blockRows * blockRows
	clear(b.tried)
	clear(b.reached)
	s.effort += 16 * blockRows
	reached := b.reached
	for row := len(s.values); row < min(end, b.base+blockRows); row++ {
		v, rare := b.mex(s, row)
		s.values = append(s.values, v)
		if int(v) == s.bound {
			return
		}
		b.record(row, v)
		// Later rows of this block can move to this one; gather may have been too early to see that.
		for _, near := range b.nearCuts {
			reached[v^near.value] |= near.offsets << (uint(row) % blockRows)
		}
		if rare {
			b.addRare(s, row)
			for _, k := range s.splits {
				for later := row + k + 1; later < b.base+blockRows; later++ {
					reached[v^s.values[later-row-k]] |= 1 << (later - b.base)
				}
			}
		}
	}
}

// mex returns the least value that row cannot reach, and whether it is rare.
func (b *blocks) mex(s *sequence, row int) (v uint32, rare bool) {
	bit := uint64(1) << (uint(row) % blockRows)
	for i, reached := range b.reached {
		switch v := uint32(i); {
		case reached&bit != 0:
		case s.space.common(v, row):
			if !b.gather(s, v, bit, b.rareCuts, &b.tried[v].rare) {
				return v, false
			}
		case !b.gather(s, v, bit, b.lucky[v], &b.tried[v].lucky) && !b.search(s, row, v):
			return v, true
		}
	}
	return uint32(s.bound), false
}

// gather tries more groups of cuts, until the row with the given bit reaches v.
// On the way it learns the same of the other rows in the block.
func (b *blocks) gather(s *sequence, v uint32, bit uint64, by cuts, tried *int32) bool {
	reached, start, i, steps := b.reached[v], uint(b.base+padding), int(*tried), 0
	for ; i < len(by) && reached&bit == 0; i++ {
		group := &by[i]
		// Skip a group that needs a value which died out before the rows it can land on.
		if rows := b.rowsWith[v^group.value]; (start-uint(group.longest))/blockRows+1 < uint(len(rows)) {
			reached |= shifted(rows, start, group.offsets[:group.count])
			steps += int(group.count)
		}
		steps++
	}
	b.reached[v], *tried = reached, int32(i)
	s.effort += 3 * steps
	return reached&bit != 0
}

// search tries every move from row for one that leaves value v, and remembers its cut.
func (b *blocks) search(s *sequence, row int, v uint32) bool {
	for _, k := range s.splits {
		total := row - k
		// A short cut is tried last: it is of little use to the next block.
		if left := findSplit(s, total, v, blockRows, total/2); left > 0 {
			b.tried[v].lucky = b.lucky[v].add(s.values[left], left+k)
			return true
		}
		if findSplit(s, total, v, 1, blockRows) > 0 {
			return true
		}
	}
	for k := 1; k <= MaxDigits; k++ {
		if s.game.Digit(k)&LeaveOne != 0 && s.values[row-k] == v {
			return true
		}
	}
	return false
}

// findSplit returns a length from first to last that, with the rest of total
// pins as a second row, makes value v. It returns 0 if there is none.
func findSplit(s *sequence, total int, v uint32, first, last int) int {
	short, long := s.values[first:last+1], s.values[total-last:total-first+1]
	i, j := 0, len(long)
	for ; j >= 8; i, j = i+8, j-8 {
		a, b := short[i:i+8:i+8], long[j-8:j:j]
		if a[0]^b[7] == v || a[1]^b[6] == v || a[2]^b[5] == v || a[3]^b[4] == v ||
			a[4]^b[3] == v || a[5]^b[2] == v || a[6]^b[1] == v || a[7]^b[0] == v {
			break
		}
	}
	for j > 0 && short[i]^long[j-1] != v {
		i, j = i+1, j-1
	}
	s.effort += i
	if j == 0 {
		return 0
	}
	return first + i
}
