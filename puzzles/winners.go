package puzzles

import (
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readWinners reads positions to sort by who wins or, with "ask: twins", by
// whether one move can leave twins.
func readWinners(r *spec.Reader) Task {
	const most = 24
	rules := ReadRules(r)
	positions := rules.readRounds(r, most)
	twins := r.Choice("ask", "winner", "twins") == "twins"
	byValue := rules.readMethod(r)
	f := &Form{
		Task:     rules.Reminder() + "It is your move, and the other player makes no mistakes. Is the position won or lost for you?",
		subject:  rules.String(),
		question: "Won or lost?",
		hints:    []string{"A position is won if some move leaves the other player a lost one.", "Start with the smallest. Does a bigger one turn into it after one move?"},
	}
	if twins {
		f.Task, f.question = rules.Reminder()+"Can you leave twins with one move?", "Where can you make twins?"
		f.hints = []string{"Twins hold an even number of pins. How many pins would you have to take?", "Try the smallest row first, and look at its middle."}
	}
	for _, p := range positions {
		item := rules.wonItem(p, byValue)
		if twins {
			item = rules.twinsItem(p)
		}
		item.Prompt, item.Figure = words.Capital(Describe(p)), Figure{Pins: p}
		f.Items = append(f.Items, item)
		f.subject += "|" + p.String()
	}
	return f
}

func (rules Rules) wonItem(p octal.Position, byValue bool) Item {
	item := Item{Part: Part{Options: []string{"Won", "Lost"}}, Answer: words.If(rules.Wins(p), "Won", "Lost")}
	switch {
	case byValue:
		item.Why = rules.Sum(p)
	case !rules.Game.CanMove(p):
		item.Why = "There is no move to make."
	default:
		m := rules.Best(p)[0]
		left := rules.After(p, m)
		item.Why = "Take " + NameMove(p, m) + ", leaving " + Describe(left) + "."
		if item.Answer == "Lost" {
			item.Why = "Every move can be beaten. "
			if rules.Game.CanMove(left) {
				item.Why += "Take " + NameMove(p, m) + ", say, and the answer is " + NameMove(left, rules.Best(left)[0]) + "."
			}
		}
	}
	return item
}

func (rules Rules) twinsItem(p octal.Position) Item {
	item := Item{Part: Part{Options: []string{"Yes", "No"}}, Answer: "No", Why: "No legal move leaves rows that match."}
	for _, m := range rules.Moves(p) {
		if left := rules.After(p, m); Twins(left) {
			item.Answer, item.Why = "Yes", "Take "+NameMove(p, m)+", leaving "+Describe(left)+"."
			break
		}
	}
	return item
}
