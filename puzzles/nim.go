package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// maxHeap is the most counters that a heap in a game may hold.
const maxHeap = 15

// A NimDuel is a series of games with Nim heaps against perfect play.
// It is the task of the kinds "nim" and "heap".
type NimDuel struct {
	Rules  Rules
	Rounds []Mixed
	// Choices is 0 if the learner picks a side. Otherwise each round is pins alone: the
	// learner sets a heap of fewer than Choices counters beside them, and goes second.
	Choices int
	// ByValue has hints speak of nim-sums.
	ByValue bool
}

func readNim(r *spec.Reader) Task {
	d := &NimDuel{Rules: NewRules(octal.Kayles(), false)}
	for i, heaps := range readLists(r, "heaps", 1, 4, maxHeap) {
		d.Rounds = append(d.Rounds, Mixed{Heaps: heaps})
		if !r.Failed() && len(nim.Heaps(heaps).Moves()) == 0 {
			r.FailNth("heaps", i, "every heap is empty, so there is nothing to play")
		}
	}
	d.ByValue = r.Choice("method", "values") != ""
	return d
}

func readHeap(r *spec.Reader) Task {
	const longest = 12
	d := &NimDuel{Rules: readNormalRules(r), Choices: 6}
	for i, p := range d.Rules.readItems(r, "position", longest) {
		d.Rounds = append(d.Rounds, Mixed{Pins: p})
		d.Choices = max(d.Choices, p.Pins()+1) // no value exceeds the number of pins
		if !r.Failed() && !d.Rules.Game.CanMove(p) {
			r.FailNth("position", i, "nobody can move from "+Describe(p)+", so there is nothing to play")
		}
	}
	return d
}

// readNormalRules reads the rules for a kind that rests on values.
func readNormalRules(r *spec.Reader) Rules {
	rules := ReadRules(r)
	if rules.Misere {
		r.Fail("misere", "this puzzle rests on values, which do not decide a misère game; remove this line")
	}
	return rules
}

// readItems reads a key that stands on 1 to 12 lines, with a position on each.
func (rules Rules) readItems(r *spec.Reader, key string, most int) []octal.Position {
	switch lines := len(r.All(key)); {
	case lines == 0:
		r.Need(key)
	case lines > maxItems:
		r.FailNth(key, maxItems, "there can be at most "+strconv.Itoa(maxItems)+" "+words.Quote(key)+" lines")
	}
	return rules.readPositions(r, key, most)
}

// Subject implements Task.
func (d *NimDuel) Subject() string {
	subject := d.Rules.String()
	for _, p := range d.Rounds {
		subject += "|" + p.Pins.String() + ";" + joined(p.Heaps, ",")
	}
	return subject
}

// Question implements Task.
func (d *NimDuel) Question() string {
	return words.If(d.Choices > 0, "Which Nim heap cancels these pins?", "Would you rather go first or second at Nim?")
}

// Hints implements Task.
func (d *NimDuel) Hints() []string { return d.ChoiceHints(d.Rounds[0]) }

// ChoiceHints help with the choice of a side or a heap for the round p.
func (d *NimDuel) ChoiceHints(p Mixed) []string {
	turn := d.Rules.BestTurns(p)[0]
	switch {
	case d.Choices > 0:
		var reached []string
		for _, group := range d.Rules.Different(p.Pins) {
			left := d.Rules.After(p.Pins, group[0])
			reached = append(reached, left.Shape()+" (like a heap of "+strconv.Itoa(d.Rules.Solver.Value(left))+")")
		}
		return []string{
			"What can one move turn these pins into? Which heap does each of those play like?",
			"One move can leave " + words.List(reached, "or") + ". If you choose one of those heaps, I cancel it at once.",
			d.verdict(p),
		}
	case d.ByValue:
		return []string{"Write the heaps in binary. Is every column even?", spellSum(p.Heaps) + ".", d.verdict(p)}
	}
	return []string{
		"Can the first player leave two equal heaps and nothing else, or another position that you know is lost?",
		"Suppose the first player takes " + turn.Name + ", leaving " + turn.After.Describe() + ". Who wins that smaller game?",
		d.verdict(p),
	}
}

// MoveHints help the player who is to move in p.
func (d *NimDuel) MoveHints(p Mixed) []string {
	if !d.Rules.WinsMixed(p) {
		return []string{"No move wins from here if I make no mistake. Play on to see why, or go back."}
	}
	turn := d.Rules.BestTurns(p)[0]
	middle := "Would you want to move first with " + turn.After.Describe() + "? If not, can you hand that to me?"
	if d.ByValue {
		middle = spellSum(p.Heaps) + ". Change one heap so that the sum is 0."
	}
	return []string{"What would you like to leave me?", middle, "Take " + turn.Name + "."}
}

func (d *NimDuel) verdict(p Mixed) string {
	switch {
	case d.Choices > 0:
		return "Choose a heap of " + strconv.Itoa(d.Rules.Solver.Value(p.Pins)) + "."
	case d.Rules.WinsMixed(p):
		turn := d.Rules.BestTurns(p)[0]
		return "Go first, and leave " + turn.After.Describe() + "."
	}
	return "Go second. Every first move has a winning answer."
}

// Solution implements Task.
func (d *NimDuel) Solution() string {
	var parts []string
	for _, p := range d.Rounds {
		parts = append(parts, words.Capital(p.Describe())+": "+d.verdict(p))
	}
	return strings.Join(parts, " ")
}

// Sheet implements Task.
func (d *NimDuel) Sheet() Sheet {
	sheet := Sheet{Task: "In Nim, a move takes any number of counters from one heap. "}
	var options []string
	if d.Choices > 0 {
		sheet.Task += d.Rules.Reminder() + "Which size of heap, set beside the pins, lets the second player win?"
	} else {
		sheet.Task += "Circle your answer. If you go first, write down your first move."
		options = []string{"Go first", "Go second"}
	}
	for _, p := range d.Rounds {
		sheet.Parts = append(sheet.Parts, Part{words.Capital(p.Describe()), Figure{Pins: p.Pins}, options})
	}
	return sheet
}

// Luck implements Task.
func (d *NimDuel) Luck() float64 {
	chance := 1.0
	for _, p := range d.Rounds {
		if d.Choices > 0 {
			p.Heaps = nim.Heaps{d.Rules.Solver.Value(p.Pins)}
		}
		chance *= d.Rules.mixedLuck(p, map[string]float64{}) / float64(max(d.Choices, 2))
	}
	return chance
}
