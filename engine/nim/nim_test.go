package nim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/club-kayles/kayles/engine/nim"
)

func TestAgreesWithPlainSearch(t *testing.T) {
	// The digits of a number in base 10 are four heaps, so every move leads to a smaller number.
	var won [10_000]bool
	for code := range won {
		var heaps nim.Heaps
		var moves, winning []nim.Move
		for i, place := range []int{1000, 100, 10, 1} {
			size := code / place % 10
			heaps = append(heaps, size)
			for leave := range size {
				moves = append(moves, nim.Move{Heap: i, Leave: leave})
				if !won[code-(size-leave)*place] {
					winning = append(winning, nim.Move{Heap: i, Leave: leave})
				}
			}
		}
		won[code] = len(winning) > 0
		if have := heaps.Sum() != 0; have != won[code] {
			t.Fatalf("%v won: have %v, want %v", heaps, have, won[code])
		}
		if have := heaps.Moves(); !slices.Equal(have, moves) {
			t.Fatalf("%v moves: have %v, want %v", heaps, have, moves)
		}
		if have := heaps.WinningMoves(); !slices.Equal(have, winning) {
			t.Fatalf("%v winning moves: have %v, want %v", heaps, have, winning)
		}
	}
}

func TestPlay(t *testing.T) {
	heaps := nim.Heaps{3, 0, 5}
	if have, ok := heaps.Play(nim.Move{Heap: 2, Leave: 1}); !ok || !slices.Equal(have, nim.Heaps{3, 0, 1}) || heaps[2] != 5 {
		t.Errorf("have %v, %v, and the old position is %v", have, ok, heaps)
	}
	for _, m := range []nim.Move{{Heap: -1}, {Heap: 3}, {Heap: 1}, {Leave: 3}, {Leave: 4}, {Leave: -1}} {
		if have, ok := heaps.Play(m); ok || !slices.Equal(have, heaps) {
			t.Errorf("%+v: have %v, %v, want a refusal", m, have, ok)
		}
	}
}

func ExampleMex() {
	fmt.Println(nim.Mex(nil), nim.Mex([]int{1, 2}), nim.Mex([]int{3, 0, 2, 0}), nim.Mex([]int{2, 1, 0}))
	// Output: 0 0 1 3
}
