package octal

import "strings"

// Rule says what a move takes, in words that can follow "knock down":
// "one pin, or two that stand side by side".
func (g Game) Rule() string {
	switch g {
	case Kayles():
		return "one pin, or two that stand side by side"
	case Dawson():
		return "exactly two pins that stand side by side"
	case Double():
		return "one, two, three or four pins that stand side by side"
	}
	var ways []string
	for k := 1; k <= MaxDigits; k++ {
		if d := g.Digit(k); d != 0 {
			ways = append(ways, pinsInWords(k)+" "+place(d))
		}
	}
	if !g.Playable() {
		ways = append(ways, "no pins, splitting a row in two")
	}
	if len(ways) == 0 {
		return "nothing at all: this game has no moves"
	}
	return strings.Join(ways, "; or ")
}

// pinsInWords names a group of 1 to MaxDigits pins.
func pinsInWords(k int) string {
	if k == 1 {
		return "one pin"
	}
	return [...]string{"two", "three", "four", "five", "six", "seven", "eight"}[k-2] + " pins side by side"
}

// place says where a non-zero digit lets its pins be taken.
func place(digit int) string {
	return [...]string{
		LeaveNone:                       "if that is the whole row",
		LeaveOne:                        "from the end of a longer row",
		LeaveNone | LeaveOne:            "without splitting a row",
		LeaveTwo:                        "if that splits a row in two",
		LeaveNone | LeaveTwo:            "if that clears a row or splits it in two",
		LeaveOne | LeaveTwo:             "from anywhere in a longer row",
		LeaveNone | LeaveOne | LeaveTwo: "from anywhere",
	}[digit]
}
