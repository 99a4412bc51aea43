package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/club-kayles/kayles/app"
	"github.com/club-kayles/kayles/app/internal/card"
	"github.com/club-kayles/kayles/app/internal/pupil"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/app/internal/uitest"
	"github.com/club-kayles/kayles/puzzles"
)

// A player works a puzzle through its widget: to the end if right, and otherwise up to a marked mistake.
type player func(d *uitest.Driver, task puzzles.Task, right bool) (played bool)

func players() []player {
	return []player{
		playDuel, playForm, playSearch, playGraph, playArgument, playTester,
		playNim, playZero, playTable,
		playFold,
		playMyles,
	}
}

func play(t *testing.T, d *uitest.Driver, p *puzzles.Puzzle, right bool) {
	t.Helper()
	for _, player := range players() {
		if player(d, p.Task, right) {
			return
		}
	}
	t.Fatalf("no test player for the kind %q", p.Kind)
}

// lessons returns the puzzles of each shipped lesson, by file name.
func lessons(t testing.TB) map[string][]*puzzles.Puzzle {
	t.Helper()
	names, err := filepath.Glob("../content/lessons/*.md")
	if err != nil || len(names) == 0 {
		t.Fatalf("no lessons found: %v", err)
	}
	block := regexp.MustCompile("(?ms)^```puzzle\n(.*?)^```")
	found := map[string][]*puzzles.Puzzle{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range block.FindAllStringSubmatch(string(text), -1) {
			p, err := puzzles.Parse(match[1])
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			found[filepath.Base(name)] = append(found[filepath.Base(name)], p)
		}
	}
	return found
}

func open(t *testing.T, text string) (*uitest.Driver, *card.Card) {
	t.Helper()
	d := uitest.Open(t, pupil.Program(), "puzzle", text, "")
	return d, d.Widget.(*card.Card)
}

func eachPuzzle(t *testing.T, test func(t *testing.T, p *puzzles.Puzzle)) {
	for _, list := range lessons(t) {
		for _, p := range list {
			t.Run(p.ID, func(t *testing.T) {
				t.Parallel()
				test(t, p)
			})
		}
	}
}

func TestEveryPuzzleCanBeSolvedAlone(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzles.Puzzle) {
		d, c := open(t, p.Spec)
		play(t, d, c.Puzzle, true)
		if c.Result() != puzzles.Alone || d.Last("reveal").Name != p.ID {
			t.Errorf("have %v, want solved alone; status: %s", c.Result(), d.Status())
		}
	})
}

func TestEveryPuzzleCanBeFailedThenSolved(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzles.Puzzle) {
		d, c := open(t, p.Spec)
		play(t, d, c.Puzzle, false)
		if c.Result() != puzzles.Tried || c.Tone != ui.Bad {
			t.Fatalf("after a mistake: have %v; status: %s", c.Result(), d.Status())
		}
		d.Press("restart")
		play(t, d, c.Puzzle, true)
		if c.Result() != puzzles.Helped {
			t.Errorf("have %v, want solved with help; status: %s", c.Result(), d.Status())
		}
	})
}

func TestEveryPuzzleHasHintsASolutionAndASheet(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzles.Puzzle) {
		d, _ := open(t, p.Spec)
		d.Press("hint")
		d.Says("Hint 1 of ")
		d.Press("solution")
		d.Says(p.Task.Solution())
		if sheet := p.Task.Sheet(); sheet.Task == "" || p.Task.Solution() == "" {
			t.Errorf("sheet %+v, solution %q", sheet, p.Task.Solution())
		}
	})
}

// Nothing may shift when the wasm starts, and the page's text must give the same puzzle.
func TestBrowserSeesWhatWasPrerendered(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzles.Puzzle) {
		block, err := app.Prerender("puzzle", p.Spec)
		if err != nil {
			t.Fatal(err)
		}
		d, c := open(t, p.Spec)
		if !strings.Contains(fmt.Sprint(block.Node), d.HTML()) {
			t.Errorf("the first view differs from the prerendered one:\n%s", d.HTML())
		}
		if c.Puzzle.Fingerprint != p.Fingerprint || c.Puzzle.Spec != p.Spec {
			t.Errorf("have %q, want %q", c.Puzzle.Spec, p.Spec)
		}
	})
}

// From lesson 3, a Kayles lesson that teaches a method ends with a check that guessing rarely passes.
func TestLastPuzzlesDefeatGuessing(t *testing.T) {
	for name, list := range lessons(t) {
		if number := name[:2]; number < "03" || number == "07" || number > "15" {
			continue
		}
		last := list[len(list)-1]
		if luck := last.Task.Luck(); luck >= 0.05 {
			t.Errorf("%s: random play passes %s %.1f%% of the time, want under 5%%", name, last.ID, 100*luck)
		}
	}
}

func TestLessonsHaveThreeToSixPuzzles(t *testing.T) {
	for name, list := range lessons(t) {
		if len(list) < 3 || len(list) > 6 {
			t.Errorf("%s has %d puzzles", name, len(list))
		}
	}
}
