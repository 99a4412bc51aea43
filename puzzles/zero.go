package puzzles

import (
	"math/bits"
	"strconv"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// maxColumnHeap is the largest heap whose binary digits fit across a phone as buttons.
const maxColumnHeap = 31

// Zero has the learner add heaps in binary columns, then change one heap so that the sum is 0.
type Zero struct{ Heaps nim.Heaps }

// ReadHeaps reads the key "heaps", whose every line holds heaps that can be set out in columns.
func ReadHeaps(r *spec.Reader) [][]int { return readLists(r, "heaps", 2, 4, maxColumnHeap) }

func readZero(r *spec.Reader) Task {
	r.Need("heaps")
	z := &Zero{}
	for _, z.Heaps = range ReadHeaps(r) {
		if z.Heaps.Sum() == 0 {
			r.Fail("heaps", "these heaps add to 0 already, so no move can make them do so; change one of them")
		}
	}
	return z
}

// Columns returns how many binary digits the largest heap has.
func Columns(heaps nim.Heaps) int {
	all := 1
	for _, size := range heaps {
		all |= size
	}
	return bits.Len(uint(all))
}

// topPower returns the largest power of two in n, which is positive.
func topPower(n int) int { return 1 << (bits.Len(uint(n)) - 1) }

// JudgeSum marks the learner's nim-sum.
func (z *Zero) JudgeSum(sum int) Verdict {
	if sum == z.Heaps.Sum() {
		return Verdict{true, true, "Yes: " + spellSum(z.Heaps) + ". Now make a move: change the digits of one heap, so that every column is even."}
	}
	power, ones := topPower(sum^z.Heaps.Sum()), 0
	for _, size := range z.Heaps {
		ones += size / power % 2
	}
	return Verdict{Complete: true, Message: "Not yet. In the " + strconv.Itoa(power) + "s column, the count of 1s is " + strconv.Itoa(ones) +
		". Write 1 under an odd count and 0 under an even one, and never carry."}
}

// JudgeMove marks the heaps as the learner has left them.
func (z *Zero) JudgeMove(after nim.Heaps) Verdict {
	changed, m := 0, nim.Move{}
	for i, size := range z.Heaps {
		if after[i] != size {
			changed, m = changed+1, nim.Move{Heap: i, Leave: after[i]}
		}
	}
	_, legal := z.Heaps.Play(m)
	switch {
	case changed == 0:
		return Verdict{Message: "Change a heap first, by choosing its digits."}
	case changed > 1:
		return Verdict{Message: "A move takes from one heap only, and you have changed " + strconv.Itoa(changed) + ". Put the rest back."}
	case !legal:
		return Verdict{Message: "That would raise a heap from " + strconv.Itoa(z.Heaps[m.Heap]) + " to " + strconv.Itoa(m.Leave) + ". A move must make it smaller. Is there a better heap to change?"}
	case after.Sum() != 0:
		return Verdict{Complete: true, Message: "Not yet. That leaves " + spellSum(after) + ", so I would cut " + nameCut(after, after.WinningMoves()[0]) + " and hand you a sum of 0."}
	}
	return Verdict{true, true, "Yes. Cut " + nameCut(z.Heaps, m) + ", and " + spellSum(after) + "."}
}

// SumHints help with the addition.
func (z *Zero) SumHints() []string {
	return []string{"Take each column by itself. Is its count of 1s odd or even?", "The nim-sum is " + powers(z.Heaps.Sum()) + "."}
}

// Hints implements Task. They help with the move.
func (z *Zero) Hints() []string {
	return []string{
		"Which columns have to change? One heap must make all of those changes, and still get smaller.",
		"The leftmost odd column is the " + strconv.Itoa(topPower(z.Heaps.Sum())) + "s. Choose a heap with a 1 there.",
		"Cut " + nameCut(z.Heaps, z.Heaps.WinningMoves()[0]) + ".",
	}
}

// Subject implements Task.
func (z *Zero) Subject() string { return joined(z.Heaps, ",") }

// Question implements Task.
func (z *Zero) Question() string { return "Which move makes the nim-sum 0?" }

// Solution implements Task.
func (z *Zero) Solution() string {
	var cuts []string
	for _, m := range z.Heaps.WinningMoves() {
		cuts = append(cuts, nameCut(z.Heaps, m))
	}
	return spellSum(z.Heaps) + ". Cut " + words.List(cuts, "or") + "."
}

// Sheet implements Task.
func (z *Zero) Sheet() Sheet {
	return Sheet{
		Task:  "Write " + DescribeHeaps(z.Heaps) + " in binary columns.",
		Parts: []Part{{Prompt: "What is their nim-sum?"}, {Prompt: "Which move makes it 0?"}},
	}
}

// Luck implements Task.
func (z *Zero) Luck() float64 {
	return float64(len(z.Heaps.WinningMoves())) / float64(len(z.Heaps.Moves())<<Columns(z.Heaps))
}
