package puzzles

import (
	"strconv"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
)

// Mixed is a position of pins and Nim heaps side by side. Either may be absent.
// A move is made in one or the other.
type Mixed struct {
	Pins  octal.Position
	Heaps nim.Heaps
}

// A Turn is a move from a mixed position. It takes Pins, or if there are none it makes Cut.
type Turn struct {
	Pins []int
	Cut  nim.Move
	// Name says what is taken: "pins 2 and 3", "4 from heap B".
	Name  string
	After Mixed
}

// Describe puts p in words.
func (p Mixed) Describe() string {
	switch {
	case p.Pins.Pins() == 0:
		return DescribeHeaps(p.Heaps)
	case len(p.Heaps.Moves()) == 0:
		return Describe(p.Pins)
	}
	return Describe(p.Pins) + " beside " + DescribeHeaps(p.Heaps)
}

// HeapName names the heap at index i.
func (p Mixed) HeapName(i int) string {
	return words.If(len(p.Heaps) == 1, "the heap", "heap "+Letter(i))
}

// Turns lists the legal moves from p.
func (rules Rules) Turns(p Mixed) []Turn {
	var turns []Turn
	for _, m := range rules.Moves(p.Pins) {
		turns = append(turns, Turn{Pins: p.Pins.PinsOf(m), Name: NameMove(p.Pins, m), After: Mixed{rules.After(p.Pins, m), p.Heaps}})
	}
	for _, m := range p.Heaps.Moves() {
		left, _ := p.Heaps.Play(m)
		turns = append(turns, Turn{Cut: m, Name: strconv.Itoa(p.Heaps[m.Heap]-m.Leave) + " from " + p.HeapName(m.Heap), After: Mixed{p.Pins, left}})
	}
	return turns
}

// WinsMixed reports whether the player to move can force a win, in normal play.
func (rules Rules) WinsMixed(p Mixed) bool { return rules.Solver.Value(p.Pins) != p.Heaps.Sum() }

// BestTurns is Best for a mixed position.
func (rules Rules) BestTurns(p Mixed) []Turn {
	var best []Turn
	top, winning := -1, rules.WinsMixed(p)
	for _, turn := range rules.Turns(p) {
		if winning && rules.WinsMixed(turn.After) {
			continue
		}
		traps := 0
		if !winning {
			for _, answer := range rules.Turns(turn.After) {
				if rules.WinsMixed(answer.After) {
					traps++
				}
			}
		}
		if traps > top {
			best, top = nil, traps
		}
		if traps == top {
			best = append(best, turn)
		}
	}
	return best
}

// mixedLuck is the chance that random moves beat perfect play from the side that can win p.
func (rules Rules) mixedLuck(p Mixed, memo map[string]float64) float64 {
	key := p.Pins.Shape() + "|" + joined(p.Heaps, ",")
	chance, known := memo[key]
	if known {
		return chance
	}
	winning, turns := rules.WinsMixed(p), rules.Turns(p)
	if len(turns) == 0 {
		return 1
	}
	if !winning {
		turns = rules.BestTurns(p)
	}
	for _, turn := range turns {
		if rules.WinsMixed(turn.After) != winning {
			chance += rules.mixedLuck(turn.After, memo) / float64(len(turns))
		}
	}
	memo[key] = chance
	return chance
}
