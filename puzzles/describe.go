package puzzles

import (
	"slices"
	"strconv"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
)

// Describe puts p in words that need no notation: "a row of 4", "2 lone pins", "rows of 1, 2 and 3".
func Describe(p octal.Position) string {
	sizes := sortedSizes(p)
	count := len(sizes)
	switch {
	case count == 0:
		return "no pins"
	case p.IsRing() && p.Pins() == p.Len():
		return "a ring of " + words.Number(p.Pins())
	case count == 1:
		return words.If(sizes[0] == 1, "one lone pin", "a row of "+words.Number(sizes[0]))
	case sizes[0] == sizes[count-1]:
		return words.If(count == 2, "two", strconv.Itoa(count)) + words.If(sizes[0] == 1, " lone pins", " rows of "+words.Number(sizes[0]))
	}
	return "rows of " + words.List(words.Digits(sizes), "and")
}

func sortedSizes(p octal.Position) []int {
	sizes := slices.Clone(p.Sizes())
	slices.Sort(sizes)
	return sizes
}

// NamePins returns "pin 3" or "pins 2 and 3".
func NamePins(pins []int) string {
	return words.Plural(len(pins), "pin") + " " + words.List(words.Digits(pins), "and")
}

// NameMove names the pins that m takes from p.
func NameMove(p octal.Position, m octal.Move) string { return NamePins(p.PinsOf(m)) }

// NameMoves lists moves as "pin 2, or pins 3 and 4", where last is "and" or "or".
func NameMoves(p octal.Position, moves []octal.Move, last string) string {
	const most = 8
	text := ""
	for i, m := range moves {
		switch {
		case i == most:
			return text + ", " + last + " " + words.Count(len(moves)-most, "more/more")
		case i > 0 && i == len(moves)-1:
			text += ", " + last + " "
		case i > 0:
			text += ", "
		}
		text += NameMove(p, m)
	}
	return text
}

// Sum spells out the value of p: "The rows have values 1 and 6, and 1 ⊕ 6 = 7."
func (rules Rules) Sum(p octal.Position) string {
	total := strconv.Itoa(rules.Solver.Value(p))
	sizes := p.Sizes()
	if len(sizes) < 2 {
		return "The value of " + Describe(p) + " is " + total + "."
	}
	var values []string
	sum := ""
	for i, size := range sizes {
		values = append(values, strconv.Itoa(rules.Solver.RowValue(size)))
		sum += words.If(i > 0, " ⊕ ", "") + values[i]
	}
	return "The rows have values " + words.List(values, "and") + ", and " + sum + " = " + total + "."
}
