package basics

import (
	"github.com/club-kayles/kayles/app/internal/dom"
	"github.com/club-kayles/kayles/app/internal/pins"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/engine/chance"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// friendly is a game against the computer with nothing to prove and nothing recorded.
type friendly struct {
	status ui.Status
	title  string
	match  *pins.Match
	dice   chance.Source
	gentle bool
	first  bool
}

// Friendly makes the block "board".
func Friendly(r *spec.Reader) ui.Widget {
	rules := puzzles.ReadRules(r)
	p := rules.ReadPosition(r, "position", puzzles.MaxPins)
	f := &friendly{
		title:  words.Curl(r.Text("title")),
		gentle: r.Choice("level", "gentle", "perfect") != "perfect",
		match:  pins.NewMatch(rules, p),
	}
	if !r.Failed() && f.match.Over() {
		r.Fail("position", "nobody can move from "+puzzles.Describe(p)+", so there is nothing to play")
	}
	f.begin(true)
	return f
}

func (f *friendly) begin(first bool) []ui.Effect {
	f.first = first
	f.match.Rewind(0)
	if !first {
		f.status.Say(ui.Plain, "I go first.")
		return []ui.Effect{ui.Wait(ui.ReplyDelay, "reply")}
	}
	rules := f.match.Rules
	f.status.Say(ui.Plain, "Your move. Choose "+rules.Game.Rule()+", then knock them down. The last move "+words.If(rules.Misere, "loses.", "wins."))
	return nil
}

func (f *friendly) Update(a ui.Action) []ui.Effect {
	mine := f.match.FirstToMove() == f.first
	switch {
	case a.Verb == "start":
		return []ui.Effect{ui.Seed()}
	case a.Verb == "seed":
		f.dice = chance.New(uint64(a.Int()))
	case a.Verb == "side":
		return f.begin(a.Int() == 0)
	case f.match.Over():
	case a.Verb == "pin":
		if problem := f.match.Tap(a.Int()); problem != "" {
			f.status.Say(ui.Plain, problem)
		}
	case a.Verb == "knock" && mine:
		move, problem := f.match.Take()
		if problem != "" {
			f.status.Say(ui.Plain, problem)
			return nil
		}
		f.play(move, "You")
		return []ui.Effect{ui.Wait(ui.ReplyDelay, "reply")}
	case a.Verb == "reply" && !mine:
		f.play(f.choose(), "I")
	}
	return nil
}

// A gentle opponent plays at random until few pins are left, so a beginner can win by thinking about the end.
func (f *friendly) choose() octal.Move {
	const endgame = 3
	rules, now := f.match.Rules, f.match.Now()
	moves := rules.Moves(now)
	if !f.gentle || now.Pins() <= endgame {
		moves = rules.Best(now)
	}
	return moves[f.dice.Below(len(moves))]
}

func (f *friendly) play(move octal.Move, who string) {
	f.match.Play(move)
	text := who + " knocked down " + f.match.Last()
	switch {
	case !f.match.Over():
		f.status.Say(ui.Plain, text+words.If(who == "I", ". Your move.", "."))
	case f.match.FirstWon() == f.first:
		f.status.Say(ui.Good, "You win! "+text+", and that was the last move.")
	default:
		f.status.Say(ui.Bad, "I win. "+text+", and that was the last move. Another game?")
	}
}

func (f *friendly) View() dom.Node {
	lead := dom.Node(dom.Group{f.match.Knock(f.match.FirstToMove() == f.first), ui.Button("Start again", "side 0", true)})
	if f.match.Over() {
		lead = ui.Primary("Play again", "side 0", true)
	}
	return dom.Group{
		dom.If(f.title != "", ui.Heading("Try it", f.title)),
		f.match.Board(words.If(f.first, "you", "me"), words.If(f.first, "me", "you")).View(),
		f.status.View(),
		ui.Controls(lead, ui.Press("button quiet", "side 1", dom.Text("Computer starts"))),
	}
}
