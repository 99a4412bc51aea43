package app_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/club-kayles/kayles/app/internal/pupil"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/app/internal/uitest"
	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/puzzles"
)

// onTable reads the pins and the heaps off their buttons.
func onTable(d *uitest.Driver, start puzzles.Mixed) puzzles.Mixed {
	p := puzzles.Mixed{Pins: onBoard(d, start.Pins), Heaps: make(nim.Heaps, max(len(start.Heaps), 1))}
	for _, action := range d.Actions() {
		if a := ui.ParseAction(action); a.Verb == "cut" {
			p.Heaps[a.Int()/100]++
		}
	}
	return p
}

func playOutNim(d *uitest.Driver, rules puzzles.Rules, start puzzles.Mixed) {
	for offers(d, "take") {
		turn := rules.BestTurns(onTable(d, start))[0]
		for _, pin := range turn.Pins {
			d.Press(ui.Do("pin", pin))
		}
		if turn.Pins == nil {
			d.Press(ui.Do("cut", 100*turn.Cut.Heap+turn.Cut.Leave))
		}
		d.Press("take")
	}
}

func playNim(d *uitest.Driver, task puzzles.Task, right bool) bool {
	duel, ok := task.(*puzzles.NimDuel)
	if !ok {
		return false
	}
	for _, start := range duel.Rounds {
		switch value := duel.Rules.Solver.Value(start.Pins); {
		case duel.Choices > 0 && right:
			d.Press(ui.Do("heap", value))
		case duel.Choices > 0:
			d.Press(ui.Do("heap", (value+1)%duel.Choices))
		case duel.Rules.WinsMixed(start) == right:
			d.Press("side 0")
		default:
			d.Press("side 1")
		}
		playOutNim(d, duel.Rules, start)
		if !offers(d, "next") {
			break
		}
		d.Press("next")
	}
	return true
}

func flip(d *uitest.Driver, line, digits int) {
	for power := 1; power <= digits; power *= 2 {
		if digits&power != 0 {
			d.Press(ui.Do("flip", 100*line+power))
		}
	}
}

func playZero(d *uitest.Driver, task puzzles.Task, right bool) bool {
	zero, ok := task.(*puzzles.Zero)
	if !ok {
		return false
	}
	if right {
		flip(d, len(zero.Heaps), zero.Heaps.Sum())
		d.Press("check")
		flip(d, zero.Heaps.WinningMoves()[0].Heap, zero.Heaps.Sum())
	}
	d.Press("check")
	return true
}

func playTable(d *uitest.Driver, task puzzles.Task, right bool) bool {
	table, ok := task.(*puzzles.ValueTable)
	if ok && !right {
		d.Press("value 0")
	}
	for n := 1; ok && right && n <= table.Last; n++ {
		d.Press(ui.Do("value", table.Rules.Solver.RowValue(n)))
	}
	return ok
}

func TestNimOnTheWrongSideIsPlayedOutThenSwapped(t *testing.T) {
	d, c := open(t, "id: a\nkind: nim\nheaps: 2, 2")
	duel := c.Puzzle.Task.(*puzzles.NimDuel)
	d.Press("cut 0")
	d.Says("First choose")
	d.Press("side 0")
	d.Says("Play me, then")
	playOutNim(d, duel.Rules, duel.Rounds[0])
	d.Says("No move could have saved you", "second player")
	d.Press("again")
	playOutNim(d, duel.Rules, duel.Rounds[0])
	d.Says("You win")
	if c.Result() != puzzles.Helped {
		t.Errorf("have %v, want solved with help", c.Result())
	}
}

func TestNimRewindsAThrownWin(t *testing.T) {
	d, c := open(t, "id: a\nkind: nim\nheaps: 1, 4")
	start := c.Puzzle.Task.(*puzzles.NimDuel).Rounds[0]
	d.Press("side 0", "take")
	d.Says("Choose a counter")
	d.Press("cut 102", "take", "undo")
	d.Says("heaps of 1 and 4")
	d.Press("cut 102", "take", "cut 0", "take")
	d.Says("slipped away", "You took 2 from heap B", "left you heaps of 1 and 1")
	d.Send("cut 104", "cut 900", "cut -1", "take", "reply", "next", "heap 1")
	if have := onTable(d, start).Heaps; !slices.Equal(have, start.Heaps) {
		t.Errorf("after the rewind and some stray taps: have %v, want %v", have, start.Heaps)
	}
}

func TestAWrongHeapLosesAndMayBeChanged(t *testing.T) {
	d, c := open(t, "id: a\nkind: heap\nposition: 4")
	duel := c.Puzzle.Task.(*puzzles.NimDuel)
	d.Press("heap 4")
	d.Says("I took 3 from the heap")
	d.Press("pin 1", "pin 3", "take")
	if have := onTable(d, duel.Rounds[0]).Pins.Pins(); have != 4 {
		t.Fatalf("an illegal move left %d pins", have)
	}
	playOutNim(d, duel.Rules, duel.Rounds[0])
	d.Says("No move could have saved you", "a row of 4 beside a heap of 4")
	d.Press("again", "heap 1")
	playOutNim(d, duel.Rules, duel.Rounds[0])
	d.Says("You win")
}

func TestColumnsExplainAnIllegalMoveForFree(t *testing.T) {
	d, c := open(t, "id: a\nkind: zero\nheaps: 25, 13, 19")
	flip(d, 3, 7)
	d.Press("check")
	flip(d, 0, 7)
	d.Press("check")
	d.Says("from 25 to 30")
	flip(d, 1, 1)
	d.Press("check")
	d.Says("one heap only")
	d.Press("back")
	flip(d, 1, 7)
	d.Press("check")
	if c.Result() != puzzles.Alone {
		t.Errorf("have %v; status: %s", c.Result(), d.Status())
	}
}

func TestTableRefutesSlipsThenGoesOn(t *testing.T) {
	d, _ := open(t, "id: a\nkind: table\nrows: 4\nthen: 11")
	d.Press("value 1", "value 2", "value 0")
	d.Says("You can leave 1+1, worth 1 ⊕ 1 = 0")
	d.Press("look 4")
	d.Says("What is G(3)?")
	d.Press("look 2")
	d.Says("G(2) = mex {0, 1} = 2")
	d.Press("look 3", "value 3", "value 4")
	d.Says("not the least")
	d.Press("value 1", "look 11")
	d.Says("G(11) = mex {0, 1, 2, 3, 4, 5} = 6")
}

func TestTableIgnoresADoubleTap(t *testing.T) {
	d, _ := open(t, "id: a\nkind: table")
	d.Hold = true
	d.Press("value 1", "value 1")
	d.Says("What is G(2)?")
	d.Fire()
	d.Press("value 1")
	d.Says("Not 1")
}

func TestPairsKeepsATallyOfWhatCancels(t *testing.T) {
	d := uitest.Open(t, pupil.Program(), "pairs", "rows: 8", "")
	if view := d.HTML(); strings.Contains(view, ", lost") || !strings.Contains(view, "still to find: 5") {
		t.Fatalf("the first view should count the pairs and name none:\n%s", view)
	}
	d.Press("pair 12")
	d.Says("1+2 is won", "leaving 1+1")
	d.Press("pair 41", "pair 18", "pair 48", "pair 27", "pair 36")
	d.Send("pair 99", "pair 0")
	d.Says("3+6 is lost")
	if want := "Found: 1+4, 1+8, 2+7, 3+6 and 4+8. No other"; !strings.Contains(d.HTML(), want) {
		t.Errorf("the view lacks %q", want)
	}
}

func TestSolversCountRefuseAndStop(t *testing.T) {
	d := uitest.Open(t, pupil.Program(), "solvers", "position: 2", "")
	d.Press("try 2")
	d.Says("first player wins a row of 2", "Plain search made 6 visits, remembering made 5, and values made 9")
	for typed, want := range map[string]string{"51": "at most 50 pins", "ring 5": "not a ring"} {
		d.Send("position "+typed, "run")
		if view := d.HTML(); !strings.Contains(view, want) || !strings.Contains(view, strconv.Quote(typed)) {
			t.Errorf("%s: the view lacks %q, or has lost what was typed", typed, want)
		}
	}

	// Going round the driver leaves the job unanswered, as a slow one is.
	d.Widget.Update(ui.ParseAction("try 30"))
	d.Send("progress 5000 0 - 86843 6256 first 1801 31 first", "stop", "progress 9000 0 -")
	d.Says("first player wins a row of 30", "stopped it after 5,000")
	if d.Last("stop").Kind == "" || strings.Contains(d.HTML(), "9,000") {
		t.Error("Stop did not end the job")
	}
}
