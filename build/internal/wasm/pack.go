package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Go's linker cuts a program's data into a segment at every few zero bytes: tens
// of thousands of them, each with an address that gzip cannot predict. The zeros
// themselves would have cost almost nothing. pack joins the segments again, which
// leaves memory exactly as it was and takes about a tenth off the download.

const (
	headerSize       = 8
	customSection    = 0
	codeSection      = 10
	dataSection      = 11
	dataCountSection = 12
	opConst, opEnd   = 0x41, 0x0b
	// longestFill is the longest run of zeros worth keeping inside a segment.
	longestFill = 4096
)

var errLayout = errors.New("the wasm is not laid out as expected")

// pack returns module with its data in few segments, and stripped if asked. A module
// of a layout that it does not know comes back unchanged, since that is only larger.
func pack(module []byte, stripped bool) []byte {
	if len(module) < headerSize {
		return module
	}
	var order []byte
	var sections [256][]byte
	for in := (cursor{rest: module[headerSize:]}); len(in.rest) > 0; {
		id := in.byte()
		body := in.take(in.number())
		if in.err != nil || id == dataCountSection {
			return module
		}
		// Custom sections only name the toolchain and the build.
		if id != customSection {
			order, sections[id] = append(order, id), body
		}
	}
	memory, err := memoryOf(sections[dataSection])
	if err != nil {
		return module
	}
	if stripped {
		sections[codeSection] = prune(sections[codeSection], memory, strip(memory))
	}
	sections[dataSection] = segmentsOf(memory)

	packed := bytes.Clone(module[:headerSize])
	for _, id := range order {
		packed = append(binary.AppendUvarint(append(packed, id), uint64(len(sections[id]))), sections[id]...)
	}
	return packed
}

// memoryOf lays out a data section as a browser would.
func memoryOf(section []byte) ([]byte, error) {
	const largest = 1 << 26
	in := cursor{rest: section}
	var memory []byte
	for range in.number() {
		flags, op, at, end := in.byte(), in.byte(), in.number(), in.byte()
		data := in.take(in.number())
		if in.err != nil || flags != 0 || op != opConst || end != opEnd || at > largest {
			return nil, errLayout
		}
		memory = append(memory, make([]byte, max(0, at+len(data)-len(memory)))...)
		copy(memory[at:], data)
	}
	return memory, in.err
}

// segmentsOf writes a data section that skips only the long runs of zeros.
func segmentsOf(memory []byte) []byte {
	gap := make([]byte, longestFill)
	var body []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		at := len(memory) - len(rest)
		data, after, _ := bytes.Cut(rest, gap)
		body = append(appendSigned(append(body, 0, opConst), at), opEnd)
		body = append(binary.AppendUvarint(body, uint64(len(data))), data...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), body...)
}

// appendSigned writes a positive address as signed LEB128, where bit 6 of the last byte is the sign.
func appendSigned(b []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		b = append(b, byte(n)|0x80)
	}
	return append(b, byte(n))
}

// A cursor reads through bytes. After an error it returns zeros.
type cursor struct {
	rest []byte
	err  error
}

func (c *cursor) take(n int) []byte {
	if c.err != nil || n < 0 || n > len(c.rest) {
		c.rest, c.err = nil, errLayout
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) byte() byte {
	if b := c.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (c *cursor) uvarint() uint64 {
	n, size := binary.Uvarint(c.rest)
	if size <= 0 {
		size = -1
	}
	c.take(size)
	return n
}

// number reads a count, a size or an address.
func (c *cursor) number() int {
	n := c.uvarint()
	if n >= 1<<31 {
		c.take(-1)
		return 0
	}
	return int(n)
}
