package puzzles

import (
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// maxReplies is the most different replies that a learner is asked to beat.
const maxReplies = 6

// A Duel asks who wins, and has the learner prove it against perfect play.
// It is the task of the kinds "win" and "side".
type Duel struct {
	Rules Rules
	// Rounds are the starting positions, played in order.
	Rounds []octal.Position
	// Predict asks yes or no instead of first or second, and then for an answer to every reply.
	Predict bool
	// ByValue has hints and verdicts speak of values.
	ByValue bool
}

func readWin(r *spec.Reader) Task {
	d := readDuel(r)
	d.Predict = true
	if len(d.Rounds) > 1 {
		r.FailNth("position", 1, `"kind: win" takes one position; for several, use "kind: side"`)
	}
	return d
}

func readSide(r *spec.Reader) Task { return readDuel(r) }

func readDuel(r *spec.Reader) *Duel {
	d := &Duel{Rules: ReadRules(r)}
	d.Rounds = d.Rules.readRounds(r, MaxPins)
	d.ByValue = d.Rules.readMethod(r)
	if r.Failed() {
		return d
	}
	for i, p := range d.Rounds {
		if !d.Rules.Game.CanMove(p) {
			r.FailNth("position", i, "nobody can move from "+Describe(p)+" in "+d.Rules.Game.Name()+", so there is nothing to play")
		}
	}
	return d
}

// Subject implements Task.
func (d *Duel) Subject() string {
	subject := d.Rules.String()
	for _, p := range d.Rounds {
		subject += "|" + p.String()
	}
	return subject
}

// Question implements Task.
func (d *Duel) Question() string {
	if d.Predict {
		return "Can the first player win with " + Describe(d.Rounds[0]) + "?"
	}
	return "Would you rather go first or second?"
}

// Hints implements Task.
func (d *Duel) Hints() []string { return d.SideHints(d.Rounds[0]) }

// SideHints help with the choice of a side in p. Only the last tells which.
func (d *Duel) SideHints(p octal.Position) []string {
	if d.ByValue {
		return []string{"What is the value of each row? What do they come to, added without carrying?", d.Rules.Sum(p), d.verdict(p)}
	}
	m := d.Rules.Best(p)[0]
	return []string{
		"Try some first moves in your head. Does the second player always have a good answer?",
		"Suppose the first player takes " + NameMove(p, m) + ", leaving " + Describe(d.Rules.After(p, m)) + ". Who wins that smaller game?",
		d.verdict(p),
	}
}

// MoveHints help the player who is to move in p.
func (d *Duel) MoveHints(p octal.Position) []string {
	if !d.Rules.Wins(p) {
		return []string{"No move wins from here if I make no mistake. Play on to see why, or go back."}
	}
	m := d.Rules.Best(p)[0]
	left := d.Rules.After(p, m)
	move := "Knock down " + NameMove(p, m) + ". That leaves me " + Describe(left) + "."
	switch {
	case !d.Rules.Game.CanMove(left):
		return []string{"Can you leave me with no move at all?", move}
	case d.ByValue:
		return []string{"Which total would you like to leave me?", d.Rules.Sum(p) + " Change one row so that the total is 0.", move}
	}
	return []string{
		"What would you like to leave me? Look for a position where you can answer anything I do.",
		"Think of a smaller game: " + Describe(left) + ". Would you want to move first there? If not, can you hand it to me?",
		move,
	}
}

// Replies groups the replies to be beaten from p, the position that the
// learner first handed over. It is empty if there are too many to ask for.
func (d *Duel) Replies(p octal.Position) [][]octal.Move {
	var open [][]octal.Move
	for _, group := range d.Rules.Different(p) {
		if d.Rules.Game.CanMove(d.Rules.After(p, group[0])) {
			open = append(open, group)
		}
	}
	if !d.Predict || len(open) > maxReplies {
		return nil
	}
	return open
}

func (d *Duel) verdict(p octal.Position) string {
	if d.Rules.Wins(p) {
		return words.If(d.Predict, "Yes.", "Go first.") + " Start with " + NameMoves(p, d.Rules.Winning(p), "or") + "."
	}
	return words.If(d.Predict, "No.", "Go second.") + " Every first move has a winning answer."
}

// Solution implements Task.
func (d *Duel) Solution() string {
	var parts []string
	for _, p := range d.Rounds {
		text := words.If(len(d.Rounds) > 1, words.Capital(Describe(p))+": ", "") + d.verdict(p)
		if d.ByValue {
			text += " " + d.Rules.Sum(p)
		}
		parts = append(parts, text+d.answers(p))
	}
	return strings.Join(parts, " ")
}

// answers meets each different reply, after the best opening if there is one.
func (d *Duel) answers(p octal.Position) string {
	text := ""
	if d.Rules.Wins(p) {
		opening := d.Rules.Best(p)[0]
		text = " After " + NameMove(p, opening) + ", the other player faces "
		p = d.Rules.After(p, opening)
		text += Describe(p) + "."
	}
	replies := d.Replies(p)
	if len(replies) == 0 && Twins(p) && !d.Rules.Misere && d.Rules.Game.CanMove(p) {
		return text + " Copy each move in the row of the same size."
	}
	for _, group := range replies {
		next := d.Rules.After(p, group[0])
		text += " Answer " + NameMove(p, group[0]) + " with " + NameMove(next, d.Rules.Best(next)[0]) + "."
	}
	return text
}

// Sheet implements Task.
func (d *Duel) Sheet() Sheet {
	sheet := Sheet{Task: d.Rules.Reminder() + "Circle your answer. If the first player wins, cross out a winning first move. If not, say how the second player should answer."}
	for _, p := range d.Rounds {
		sheet.Parts = append(sheet.Parts, Part{Figure: Figure{Pins: p}, Options: d.Options()})
	}
	return sheet
}

// Options are the two answers: the one that backs the first player, then the other.
func (d *Duel) Options() []string {
	if d.Predict {
		return []string{"Yes", "No"}
	}
	return []string{"Go first", "Go second"}
}

// Luck implements Task. It leaves out the replies to be beaten, so it errs on the high side.
func (d *Duel) Luck() float64 {
	chance := 1.0
	for _, p := range d.Rounds {
		chance *= d.Rules.Luck(p, d.Rules.Wins(p)) / 2
	}
	return chance
}
