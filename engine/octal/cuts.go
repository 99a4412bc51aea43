package octal

// A cut takes some pins and leaves a row of fixed length on the left. So it
// shortens any row by a fixed offset, and xors a fixed value into what is left.
//
// cuts holds them in small groups, so that a search can stop between two.
type cuts []cutGroup

// A cutGroup is some cuts with the same value.
type cutGroup struct {
	value   uint32
	count   int32
	longest int32
	offsets [29]int32 // so that a group fills two cache lines
}

// nearCuts is a cutGroup whose offsets, all below blockRows, are the bits of a word.
type nearCuts struct {
	value   uint32
	offsets uint64
}

// add returns the index of the group that the cut joined.
func (c *cuts) add(value uint32, offset int) int32 {
	i := len(*c) - 1
	for i >= 0 && (*c)[i].value != value {
		i--
	}
	if i < 0 || int((*c)[i].count) == len((*c)[i].offsets) {
		i, *c = len(*c), append(*c, cutGroup{value: value})
	}
	group := &(*c)[i]
	group.offsets[group.count] = int32(offset)
	group.count++
	group.longest = max(group.longest, int32(offset))
	return int32(i)
}

// near returns the cuts so short that they can land in the block they start from.
func (c cuts) near() (near []nearCuts) {
	for i := range c {
		var offsets uint64
		for _, offset := range c[i].offsets[:c[i].count] {
			offsets |= 1 << offset // 0 for a far one
		}
		if offsets != 0 {
			near = append(near, nearCuts{c[i].value, offsets})
		}
	}
	return near
}

// shifted ors together the words of a bit set that begin at each offset before start.
// Most of a proof's time is spent here. Inlined, it runs short of registers.
//
//go:noinline
func shifted(rows []uint64, start uint, offsets []int32) (or uint64) {
	next := rows[1:]
	rows = rows[:len(next)]
	for _, offset := range offsets {
		at := start - uint(offset)
		if word := at / blockRows; word < uint(len(next)) {
			or |= rows[word]>>(at%blockRows) | next[word]<<1<<(^at%blockRows)
		}
	}
	return or
}
