package puzzles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/chance"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// An Argument asks for the steps of a piece of reasoning to be put in order (the kind "order").
type Argument struct {
	// Cards are the steps and any decoys, shuffled.
	Cards []string
	// Order lists the steps' places in Cards, first to last.
	Order []int
	flaw  string // what is wrong with the decoys
}

func readOrder(r *spec.Reader) Task {
	const most = 8
	steps, decoys := prose(r.All("step")), prose(r.All("decoy"))
	a := &Argument{flaw: words.Curl(r.Text("flaw"))}
	r.Seal("step")
	r.Seal("decoy")
	r.Seal("flaw")
	texts := slices.Concat(steps, decoys)
	if len(steps) < 2 || len(texts) > most {
		r.Fail("step", `this puzzle needs 2 to 8 lines "step: …", written in the right order; decoys count towards the 8`)
		return a
	}
	for i, text := range texts {
		if slices.Index(texts, text) < i {
			r.Fail("step", words.Quote(text)+" is given twice, so the order could not be told")
		}
	}
	dice := chance.New(chance.Seed(r.Text("id")))
	places := dice.Order(len(texts))
	for slices.IsSorted(places[:len(steps)]) {
		places = dice.Order(len(texts))
	}
	a.Cards, a.Order = make([]string, len(texts)), places[:len(steps)]
	for i, text := range texts {
		a.Cards[places[i]] = text
	}
	return a
}

// Instruction says what to do, and whether some cards do not belong.
func (a *Argument) Instruction() string {
	text := "Put the steps in order, so that each follows from those before it."
	if extra := len(a.Cards) - len(a.Order); extra > 0 {
		text += " Leave out the " + words.Plural(extra, "one that does/"+strconv.Itoa(extra)+" that do") + " not belong."
	}
	return text
}

// Judge marks a list of places in Cards.
func (a *Argument) Judge(chosen []int) Verdict {
	if len(chosen) < len(a.Order) {
		return Verdict{Message: "The argument has " + words.Count(len(a.Order), "step") + ", and you have chosen " + strconv.Itoa(len(chosen)) + "."}
	}
	for i, card := range chosen {
		if !slices.Contains(a.Order, card) {
			return Verdict{Complete: true, Message: strings.TrimSpace("Not yet: your step " + strconv.Itoa(i+1) + " does not belong. " + a.flaw)}
		}
	}
	if right := a.agreed(chosen); right < len(a.Order) {
		lead := words.If(right == 0, "", "You start well, up to step "+strconv.Itoa(right)+". ")
		return Verdict{Complete: true, Message: "Not yet. " + lead + "Your step " + strconv.Itoa(right+1) + " comes too soon: what has to be said before it?"}
	}
	return Verdict{true, true, "Yes. Each step follows from those before it."}
}

func (a *Argument) agreed(chosen []int) int {
	n := 0
	for n < len(chosen) && n < len(a.Order) && chosen[n] == a.Order[n] {
		n++
	}
	return n
}

// Subject implements Task. An argument is all wording, so it adds nothing to the fingerprint.
func (a *Argument) Subject() string { return "" }

// Question implements Task.
func (a *Argument) Question() string { return "Can you put the argument in order?" }

// Hints implements Task.
func (a *Argument) Hints() []string { return a.HintsFor(nil) }

// HintsFor ends with the first step that chosen does not have right.
func (a *Argument) HintsFor(chosen []int) []string {
	next := min(a.agreed(chosen), len(a.Order)-1)
	return []string{
		"Which step makes sense with nothing before it? Which one is the conclusion?",
		"The argument ends: " + a.Cards[a.Order[len(a.Order)-1]],
		"Step " + strconv.Itoa(next+1) + " is: " + a.Cards[a.Order[next]],
	}
}

// Solution implements Task.
func (a *Argument) Solution() string {
	var steps []string
	for i, card := range a.Order {
		steps = append(steps, "("+strconv.Itoa(i+1)+") "+a.Cards[card])
	}
	return strings.Join(steps, " ")
}

// Sheet implements Task.
func (a *Argument) Sheet() Sheet {
	sheet := Sheet{Task: a.Instruction() + " Write each step’s number beside it."}
	for _, card := range a.Cards {
		sheet.Parts = append(sheet.Parts, Part{Prompt: card})
	}
	return sheet
}

// Luck implements Task.
func (a *Argument) Luck() float64 {
	luck := 1.0
	for i := range a.Order {
		luck /= float64(len(a.Cards) - i)
	}
	return luck
}
