package puzzles

import (
	"strings"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readLegal reads "Is this move legal?": one position, and a "try" line for each set of pins.
func readLegal(r *spec.Reader) Task {
	const most = 16
	rules := ReadRules(r)
	p := rules.ReadPosition(r, "position", most)
	tries := r.All("try")
	if len(tries) == 0 || len(tries) > maxItems {
		r.Fail("try", `this puzzle needs 1 to 12 lines such as "try: 2, 3", each naming the pins of one move`)
	}
	f := &Form{
		Task:     rules.Reminder() + "Someone wants to knock down the marked pins in one move. Is that allowed?",
		subject:  rules.String() + "|" + p.String(),
		question: words.Plural(len(tries), "Is this move legal?/Which of these moves are legal?"),
		hints: []string{
			"How many pins does each move take? Do they stand side by side?",
			"A move knocks down " + rules.Game.Rule() + ". A gap never closes up.",
		},
	}
	if r.Failed() {
		return f
	}
	for i := range tries {
		pins := ReadPins(r, "try", i, p.Len())
		item := Item{
			Part:   Part{Prompt: words.Capital(NamePins(pins)), Figure: Figure{Pins: p, Marked: pins}, Options: []string{"Legal", "Not legal"}},
			Answer: "Legal",
		}
		if m, err := rules.Game.MoveOf(p, pins); err != nil {
			item.Answer, item.Why = "Not legal", words.Sentence(err.Error())
		} else {
			item.Why = words.Plural(len(pins), "This pin may go by itself/These pins stand side by side") + ". That leaves " + Describe(rules.After(p, m)) + "."
		}
		f.Items = append(f.Items, item)
		f.subject += "|" + strings.Join(words.Digits(pins), ",")
	}
	return f
}
