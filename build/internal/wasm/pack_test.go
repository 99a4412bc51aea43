package wasm

import (
	"bytes"
	"encoding/binary"
	"testing"
)

func moduleWith(data []byte) []byte {
	module := []byte("\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x01")
	return append(binary.AppendUvarint(append(module, dataSection), uint64(len(data))), data...)
}

func TestPackJoinsSegmentsAndKeepsMemory(t *testing.T) {
	// Out of order, as the linker's are; 64 needs two bytes when signed.
	cut := []byte("\x03" + "\x00\x41\xc6\x00\x0b\x01c" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\x80\x80\x01\x0b\x01d")
	want := []byte("\x02" + "\x00\x41\xc0\x00\x0b\x07ab\x00\x00\x00\x00c" + "\x00\x41\x80\x80\x01\x0b\x01d")
	if have := pack(moduleWith(cut), true); !bytes.Equal(have, moduleWith(want)) {
		t.Errorf("have %q, want %q", have, moduleWith(want))
	}
}

func TestPackLeavesWhatItDoesNotKnow(t *testing.T) {
	whole := moduleWith([]byte("\x01\x00\x41\x01\x0b\x01a"))
	for _, module := range [][]byte{nil, whole[:len(whole)-1], moduleWith([]byte("\x01\x01\x01a")), append(whole, dataCountSection, 1, 1)} {
		if have := pack(module, true); !bytes.Equal(have, module) {
			t.Errorf("%q became %q", module, have)
		}
	}
}
