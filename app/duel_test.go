package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/club-kayles/kayles/app/internal/pupil"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/app/internal/uitest"
	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/puzzles"
)

// onBoard reads the position off the pins' buttons, as a learner does.
func onBoard(d *uitest.Driver, start octal.Position) octal.Position {
	p := start
	for _, n := range d.Find("aria-disabled") {
		a := ui.ParseAction(uitest.Attr(n, "data-action"))
		if a.Verb == "pin" && p.Standing(a.Int()) {
			p, _ = octal.Kayles().Play(p, octal.Move{From: a.Int(), To: a.Int()})
		}
	}
	return p
}

func offers(d *uitest.Driver, action string) bool { return slices.Contains(d.Actions(), action) }

func playDuel(d *uitest.Driver, task puzzles.Task, right bool) bool {
	duel, ok := task.(*puzzles.Duel)
	if !ok {
		return false
	}
	rules := duel.Rules
	for _, start := range duel.Rounds {
		if rules.Wins(start) == right {
			d.Press("side 0")
		} else {
			d.Press("side 1")
		}
		for offers(d, "knock") || duel.Predict && offers(d, "next") {
			if offers(d, "next") {
				d.Press("next")
			}
			p := onBoard(d, start)
			d.Knock(p.PinsOf(rules.Best(p)[0])...)
		}
		if !right {
			break
		}
		if offers(d, "next") {
			d.Press("next")
		}
	}
	return true
}

func playForm(d *uitest.Driver, task puzzles.Task, right bool) bool {
	form, ok := task.(*puzzles.Form)
	if !ok {
		return false
	}
	for i, item := range form.Items {
		option, slip := slices.Index(item.Options, item.Answer), !right && i == len(form.Items)-1
		switch {
		case len(item.Options) == 0 && slip:
			d.Send(ui.Do("answer", i) + " 1" + item.Answer)
		case len(item.Options) == 0:
			d.Send(ui.Do("answer", i) + " " + item.Answer)
		case slip:
			d.Press(ui.Do(ui.Do("answer", i), (option+1)%len(item.Options)))
		default:
			d.Press(ui.Do(ui.Do("answer", i), option))
		}
	}
	d.Press("check")
	return true
}

const four = "id: four\nkind: win\nposition: 4"

func TestPredictWinThenBeatEveryReply(t *testing.T) {
	d, c := open(t, "id: five\nkind: win\nposition: 5")
	d.Press("side 0")
	d.Knock(3)
	for offers(d, "knock") {
		p := onBoard(d, octal.Rows(5))
		d.Knock(p.PinsOf(c.Puzzle.Task.(*puzzles.Duel).Rules.Best(p)[0])...)
	}
	if !strings.HasPrefix(d.Status(), "You win") || c.Solved() {
		t.Fatalf("after one game: solved %v, status %q", c.Solved(), d.Status())
	}
	d.Press("next")
	d.Says("Reply 1 of 2", "pin 1")
	d.Knock(2)
	d.Says("That loses", "pins 4 and 5")
	d.Knock(5)
	d.Says("Reply 2 of 2")
	d.Knock(4, 5)
	d.Says("You win, whatever I reply")
	if c.Result() != puzzles.Helped {
		t.Errorf("have %v", c.Result())
	}
}

func TestWrongPredictionIsPlayedOut(t *testing.T) {
	d, _ := open(t, four)
	d.Hold = true
	d.Press("side 1")
	d.Says("Play me, then")
	d.Hold = false
	d.Fire()
	d.Knock(1)
	d.Says("No move could have saved you")
	d.Press("swap")
	d.Says("You go first")
}

func TestThrownWinIsRewound(t *testing.T) {
	d, c := open(t, four)
	d.Press("side 0")
	d.Knock(1)
	d.Knock(2)
	d.Says("You took pin 1", "my answer, pin 3, left you two lone pins")
	if p := onBoard(d, octal.Rows(4)); p.Pins() != 4 || c.Result() != puzzles.Tried {
		t.Errorf("have %v and %v, want the whole row back", p, c.Result())
	}
}

func TestIllegalMoveChangesNothing(t *testing.T) {
	d, _ := open(t, four)
	d.Press("side 0")
	for _, pins := range [][]int{{}, {1, 3}, {1, 2, 3}} {
		before := d.Status()
		d.Knock(pins...)
		if p := onBoard(d, octal.Rows(4)); p.Pins() != 4 || d.Status() == before {
			t.Errorf("%v: board %v, status %q", pins, p, d.Status())
		}
	}
	if record := d.Last("record").Text; record != "1" {
		t.Errorf("recorded %q, want tried with no slip", record)
	}
}

func TestUndoHintsAndRestartsAreHelp(t *testing.T) {
	for _, help := range [][]string{{"hint"}, {"side 0", "pin 1", "knock", "undo"}, {"side 0", "restart"}, {"result 1!"}} {
		d, c := open(t, four)
		d.Send(help...)
		d.Press("restart")
		playDuel(d, c.Puzzle.Task, true)
		if c.Result() != puzzles.Helped {
			t.Errorf("after %q: have %v", help, c.Result())
		}
	}
}

func TestDuelsInEveryEnding(t *testing.T) {
	for _, rules := range []string{"", "misere: yes\n", "game: dawson\n", "game: double\nmisere: yes\n"} {
		for _, position := range []string{"2", "3", "2+2", "1+4", "9", "ring 5", "o.ooo.."} {
			for _, right := range []bool{true, false} {
				d, c := open(t, "id: a\nkind: win\n"+rules+"position: "+position)
				if playDuel(d, c.Puzzle.Task, right); c.Solved() != right {
					t.Errorf("%s%s, right %v: %s", rules, position, right, d.Status())
				}
			}
		}
	}
}

func TestFriendlyGameEnds(t *testing.T) {
	d := uitest.Open(t, pupil.Program(), "board", "position: 3", "")
	d.Knock(2)
	d.Says("I knocked down")
	p := onBoard(d, octal.Rows(3))
	d.Knock(p.Rows()[0].Start)
	d.Says("You win")
}

func TestAnAuthorsHintsAreForTheFirstGame(t *testing.T) {
	d, _ := open(t, "id: a\nkind: side\nposition: 2\nposition: 2+3\nhint: Take the lot.")
	d.Press("side 0", "hint")
	d.Says("Take the lot.")
	d.Knock(1, 2)
	d.Press("next", "side 0", "hint")
	d.Says("What would you like to leave me?")
}

func TestAFormMarksTheItemToLookAtAgain(t *testing.T) {
	d, _ := open(t, "id: a\nkind: winners\nposition: 2\nposition: 1+1\nposition: 2+2")
	d.Press("answer 0 0", "answer 1 0", "answer 2 0", "check")
	d.Says("Look again at B")
	_, after, _ := strings.Cut(d.HTML(), "item again")
	if !strings.Contains(after, "answer 1 0") || strings.Contains(after, "answer 0 0") || strings.Contains(after, "item again") {
		t.Errorf("B alone should be marked: %s", d.HTML())
	}
	if d.Press("answer 1 1"); strings.Contains(d.HTML(), "item again") {
		t.Error("the mark outlasted a new answer")
	}
}

func TestASolutionSaysHowToWinFromTwins(t *testing.T) {
	for block, copies := range map[string]bool{"4+4": true, "3+5": true, "1+4": false, "2": false, "2+2\nmisere: yes": false} {
		d, _ := open(t, "id: a\nkind: side\nposition: "+block)
		if d.Press("hint", "solution"); strings.Contains(d.Status(), "Copy each move") != copies {
			t.Errorf("%q: %s", block, d.Status())
		}
	}
}
