package wasm

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
)

// The linker keeps whatever a program could switch on while it runs. A page has
// no GODEBUG, never starts the tracer or a profiler, and has no tables left to
// print a stack trace from, so prune empties those functions. An emptied one returns
// rubbish, so each here either has no result or is called only behind such a switch.
var (
	idleRuntime = regexp.MustCompile(`^runtime\.(` +
		`trace(Locker\.[A-Z]|Locker\.event|Writer\.|Advance|Stack$|ReadCPU|SyncBatch|RegisterLabels)|\(\*(trace|profBuf|hexdumper|synctestBubble)|` +
		`traceback([12]|Hexdump|(some)?others)|goroutineheader|print(Ancestor|Args|createdby|.*CgoTraceback|ScavTrace)|hexdump|showfuncinfo|` +
		`schedtrace|checkFinalizersAndCleanups|(start|end)Checkmarks|gcDumpObject|dump(ScanStats|StacksRec|TypesRec)|` +
		`saveblockevent|doRecordGoroutineProfile|fpunwindExpand|fpTracebackPartialExpand|expandCgoFrames|makeTraceFrame)`)

	// The runtime formats a float only to print it. These go too, unless the program converts floats itself.
	idleFloats  = regexp.MustCompile(`^runtime\.print(float|complex)|^internal/strconv\.(Append(Float|Complex)|\w+Ftoa|dbox|fmt[BEFX]$|formatDigits|roundShortest|(left|right)Shift|\(\*decimal\))`)
	usingFloats = regexp.MustCompile(`^strconv\..*(Float|Complex)`)
)

const (
	// emptyBody has no locals. It pops the return address, as every Go function must, and says that the stack is not unwinding.
	emptyBody = "\x00\x23\x00\x41\x08\x6a\x24\x00\x41\x00\x0b"
	// The powers of ten that floats are converted with, which gzip cannot shrink, start with the mantissa of 1e-348.
	firstPower = 0xfa8fd5a0081c0288
	powersSize = 696 * 16
)

// prune returns the code section with its idle functions emptied. They are in the order of names.
func prune(code, memory []byte, names []string) []byte {
	in := cursor{rest: code}
	if in.number() != len(names) {
		return code
	}
	floats := slices.ContainsFunc(names, usingFloats.MatchString)
	pruned := binary.AppendUvarint(nil, uint64(len(names)))
	for _, name := range names {
		body := in.take(in.number())
		if idleRuntime.MatchString(name) || !floats && idleFloats.MatchString(name) {
			body = []byte(emptyBody)
		}
		pruned = append(binary.AppendUvarint(pruned, uint64(len(body))), body...)
	}
	if in.err != nil {
		return code
	}
	if at := bytes.Index(memory, little.AppendUint64(nil, firstPower)); at >= 0 && !floats {
		clear(memory[at:min(at+powersSize, len(memory))])
	}
	return pruned
}
