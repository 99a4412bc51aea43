// Package nim solves Nim, the game that every pin game is measured against.
// A move takes any number of counters from one heap, and the last to move wins.
package nim

import "slices"

// Heaps is a position: the size of each heap, none of them negative.
// An emptied heap keeps its place.
type Heaps []int

// Move cuts the heap at index Heap down to Leave counters.
type Move struct{ Heap, Leave int }

// Sum returns the nim-sum of the heaps, which is 0 exactly when the player to move loses.
func (h Heaps) Sum() int {
	sum := 0
	for _, size := range h {
		sum ^= size
	}
	return sum
}

// Moves lists the legal moves, heap by heap, one for each counter.
func (h Heaps) Moves() []Move {
	var moves []Move
	for i, size := range h {
		for leave := range size {
			moves = append(moves, Move{i, leave})
		}
	}
	return moves
}

// WinningMoves lists each move that leaves the opponent lost. A heap has at most one.
func (h Heaps) WinningMoves() []Move {
	var moves []Move
	sum := h.Sum()
	for i, size := range h {
		if size^sum < size {
			moves = append(moves, Move{i, size ^ sum})
		}
	}
	return moves
}

// Play returns the position after m and true, or h and false if m is not legal.
func (h Heaps) Play(m Move) (Heaps, bool) {
	if m.Heap < 0 || m.Heap >= len(h) || m.Leave < 0 || m.Leave >= h[m.Heap] {
		return h, false
	}
	after := slices.Clone(h)
	after[m.Heap] = m.Leave
	return after, true
}

// Mex returns the least of 0, 1, 2, … that is missing from values. A position
// whose moves lead to those values plays like a heap of that size.
func Mex(values []int) int {
	mex := 0
	for slices.Contains(values, mex) {
		mex++
	}
	return mex
}
