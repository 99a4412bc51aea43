package octal

// blockRows is how many rows are worked on together: one for each bit of a word.
const blockRows = 64

const allRows = ^uint64(0)

// blocks is the sparse-space method, run on 64 rows at once.
//
// Think of a move as a cut: it takes some pins and leaves a row of fixed length
// on the left, so it shortens any row by a fixed offset and xors a fixed value
// into what is left. Given a bit set of the rows that have each value, one
// shifted word then tells which of 64 rows reach a value v by that cut.
//
// A common v can be reached only by a cut that leaves a rare row or none, so
// trying those settles it. A rare v is nearly always reached somehow; the cuts
// that reached it before are tried first, and a full search is the last resort.
type blocks struct {
	rowsWith [][]uint64 // for each value, a bit set of the non-empty rows that have it
	rareCuts cuts       // every cut that leaves a rare row, or no row, on the left
	nearCuts []nearCuts // those so short that they can land in the same block
	lucky    []cuts     // for each value, other cuts that have reached it

	base    int      // the first row of the current block
	reached []uint64 // for each value, rows of the block known to reach it
	open    []uint32 // ascending values that some row of the block may not reach
}

// cuts holds offsets, grouped by the value of the row left behind.
type cuts []cutGroup

type cutGroup struct {
	value   uint32
	offsets []int32
}

// nearCuts is a cutGroup whose offsets, all below blockRows, are the bits of a word.
type nearCuts struct {
	value   uint32
	offsets uint64
}

// padding is the empty rows before row 0 in a bit set, where long cuts may look.
const padding = 2 * blockRows

func (c *cuts) add(value uint32, offset int) {
	i := 0
	for i < len(*c) && (*c)[i].value != value {
		i++
	}
	if i == len(*c) {
		*c = append(*c, cutGroup{value: value})
	}
	(*c)[i].offsets = append((*c)[i].offsets, int32(offset))
}

func newBlocks(s *sequence) *blocks {
	b := &blocks{
		rowsWith: make([][]uint64, s.bound),
		lucky:    make([]cuts, s.bound),
		reached:  make([]uint64, s.bound),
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
	for _, group := range b.rareCuts {
		near := nearCuts{value: group.value}
		for _, offset := range group.offsets {
			near.offsets |= 1 << offset // 0 for a far one
		}
		if near.offsets != 0 {
			b.nearCuts = append(b.nearCuts, near)
		}
	}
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
	b.open = b.open[:0]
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
				for other := 1; other < blockRows; other++ {
					reached[v^s.values[other]] |= 1 << (row - b.base + k + other)
				}
			}
		}
	}
}

// mex returns the least value that row cannot reach, and whether it is rare.
func (b *blocks) mex(s *sequence, row int) (v uint32, rare bool) {
	bit := uint64(1) << (uint(row) % blockRows)
	for i := 0; ; i++ {
		if i == len(b.open) {
			b.openNext(s)
		}
		v = b.open[i]
		switch {
		case int(v) == s.bound:
			return v, false
		case b.reached[v]&bit != 0:
		case s.space.common(v, row):
			return v, false
		case !b.search(s, row, v):
			return v, true
		}
	}
}

// openNext finds the next value that is not known to be reached by the whole block.
func (b *blocks) openNext(s *sequence) {
	var v uint32
	if len(b.open) > 0 {
		v = b.open[len(b.open)-1] + 1
	}
	for ; int(v) < s.bound; v++ {
		var common uint64
		if s.space.common(v, 0) {
			common |= allRows / 3 // the even rows
		}
		if s.space.common(v, 1) {
			common |= allRows / 3 << 1
		}
		b.gather(s, v, b.rareCuts, common)
		b.gather(s, v, b.lucky[v], ^common)
		if b.reached[v] != allRows {
			break
		}
	}
	b.open = append(b.open, v)
}

// gather notes the rows that reach v by one of the cuts. It may stop once all the wanted rows do.
func (b *blocks) gather(s *sequence, v uint32, by cuts, wanted uint64) {
	reached, start, tried := b.reached[v], uint(b.base+padding), 0
	for _, group := range by {
		if wanted&^reached == 0 {
			break
		}
		rows := b.rowsWith[v^group.value]
		if tried++; len(rows) == 0 {
			continue
		}
		for _, offset := range group.offsets {
			at := start - uint(offset)
			if word := at / blockRows; word+1 < uint(len(rows)) {
				reached |= rows[word]>>(at%blockRows) | rows[word+1]<<1<<(^at%blockRows)
			}
		}
		tried += len(group.offsets)
	}
	b.reached[v] = reached
	s.effort += 3 * tried
}

// search tries every move from row for one that leaves value v, and remembers its cut.
func (b *blocks) search(s *sequence, row int, v uint32) bool {
	for _, k := range s.splits {
		total := row - k
		// A short cut is tried last: it is of little use to the next block.
		if left := findSplit(s, total, v, blockRows, total/2); left > 0 {
			b.lucky[v].add(s.values[left], left+k)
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
	values := s.values[:total]
	for left := first; left <= last; left++ {
		if values[left]^values[total-left] == v {
			s.effort += left - first
			return left
		}
	}
	s.effort += last - first
	return 0
}
