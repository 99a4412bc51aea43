package myles

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/club-kayles/kayles/engine/chance"
)

var allRules = []Rules{{}, {SixAnyTime: true}, {EnterFirst: true}, {true, true}}

// wander plays random games from every start under all rules, a move at a
// time through the exported methods, and visits every position.
func wander(t *testing.T, games int, visit func(p Position)) {
	t.Helper()
	source := chance.New(4)
	for game := range games {
		p := Start(game % 3).Position(allRules[game%4])
		for steps := 0; !p.Over(); steps++ {
			if steps > 5000 {
				t.Fatalf("game %d has not ended: %s", game, p)
			}
			var err error
			switch moves := p.Moves(); {
			case !p.Rolled():
				p, err = p.Roll(throw(&source))
			case len(moves) == 0:
				p, err = p.Pass()
			default:
				p, err = p.Play(moves[source.Below(len(moves))])
			}
			must(t, err)
			visit(p)
		}
	}
}

func TestEveryManIsAccountedForAndNotationRoundTrips(t *testing.T) {
	wander(t, 240, func(p Position) {
		for side := White; side <= Black; side++ {
			men, pips := 0, 0
			for place := Bar; place <= Off; place++ {
				men += p.Count(side, place)
				pips += p.Count(side, place) * (Off - place)
			}
			if men != Men || pips != p.Pips(side) {
				t.Fatalf("%s: %v has %d men and %d pips, want 15 and %d", p, side, men, pips, p.Pips(side))
			}
		}
		// Equality covers the masks that each move keeps up to date.
		if back := positionUnder(t, p.Rules(), p.String()); back != p {
			t.Fatalf("%s reads back as %s", p, back)
		}
		for _, m := range p.Moves() {
			if back, err := p.ParseMove(m.String()); back != m {
				t.Fatalf("%s: %v reads back as %v, %v", p, m, back, err)
			}
		}
	})
}

// plainEnds finds where a turn can end by trying every order of every move.
func plainEnds(p Position, ends map[Position]bool) map[Position]bool {
	if p.MustPass() {
		p, _ = p.Pass()
	}
	if !p.Rolled() {
		ends[p] = true
	}
	for _, m := range p.Moves() {
		next, _ := p.Play(m)
		plainEnds(next, ends)
	}
	return ends
}

func TestTurnsMatchPlainSearch(t *testing.T) {
	wander(t, 24, func(p Position) {
		if !p.Rolled() {
			return
		}
		want := plainEnds(p, map[Position]bool{})
		for _, turn := range p.Turns() {
			back, err := p.ParseTurn(turn.String())
			must(t, err)
			end, err := p.PlayTurn(back)
			if err != nil || !want[end] {
				t.Fatalf("%s: %v is illegal or a repeat: %v", p, turn, err)
			}
			delete(want, end)
		}
		for end := range want {
			t.Fatalf("%s: no turn leads to %s", p, end)
		}
	})
}

// The figures are those of 20,000 random games in Ludii, each ±0.6.
func TestRandomPlayMatchesLudii(t *testing.T) {
	for _, c := range []struct {
		start      Start
		share      float64
		whitesPips int
	}{{Standard, 0.746, 131}, {Apart, 0.162, 225}} {
		p := c.start.Position(Rules{})
		if p.Pips(White) != c.whitesPips || p.Pips(Black) != 150 {
			t.Errorf("%v: have %d and %d pips, want %d and 150", c.start, p.Pips(White), p.Pips(Black), c.whitesPips)
		}
		have := Random.Playouts(p, 1, 0, 40_000).Chance(White)
		if math.Abs(have.Value-c.share) > math.Hypot(have.Margin, 0.006) {
			t.Errorf("%v: White won %.4f, want %.3f", c.start, have.Value, c.share)
		}
	}
}

func TestHouseRules(t *testing.T) {
	for _, c := range []struct{ rules, position, want string }{
		{"", "bar:w 5:w 20:b dice:1,2", "bar-1 bar-2 5-6 5-7"},
		{"enter", "bar:w 5:w 20:b dice:1,2", "bar-1 bar-2"},
		{"six", "5:w 20:b dice:1,2", "5-6 5-7 5-11"},
		{"six,enter", "bar:w 5:w 20:b dice:1,2", "bar-1 bar-2 bar-6"},
		{"", "5:w 6:bb 7:bb dice:1,2", "pass"},
		{"six", "5:w 6:bb 7:bb dice:1,2", "5-11"},
		{"enter", "bar:w 1:bb 5:w dice:1,1", "pass"},
	} {
		rules, err := ParseRules(c.rules)
		must(t, err)
		if have := Turn(positionUnder(t, rules, c.position).Moves()).String(); have != c.want || rules.String() != c.rules {
			t.Errorf("%s under %q: have %s, want %s", c.position, rules, have, c.want)
		}
	}
}

func TestRefusedTurnsSayWhy(t *testing.T) {
	for _, c := range []struct {
		position, turn string
		want           error
	}{
		{"standard", "18-20", ErrNotRolled},
		{"standard dice:2,3", "17-19", ErrNoMan},
		{"standard dice:2,3", "18-22", ErrNoDie},
		{"standard dice:2,3", "12-18", ErrSixLast},
		{"standard dice:2,3", "12-14", ErrClosed},
		{"standard dice:2,3", "18-20 18-21", ErrMustMove},
		{"standard dice:2,3", "18-20 18-21 12-18 13-14", ErrNoDie},
		{"24:w 3:b dice:2,3", "24-off 3-5", ErrOver},
	} {
		if _, err := position(t, c.position).ParseTurn(c.turn); !errors.Is(err, c.want) {
			t.Errorf("%s in %s: have %v, want %v", c.turn, c.position, err, c.want)
		}
	}
}

func TestImpossiblePositionsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"1:wwwwwwww 2:wwwwwwww 3:b": "White has too many men: 16",
		"30:w 3:b":                  "no point 30",
		"-1:w 3:b":                  "no point -1",
		"short dice:7,1":            "cannot show 7",
		"short dice:1,2,3":          "only two dice",
		"3:w 3:b":                   "given twice",
		"3:wx":                      "letters w and b",
		"short turn:x":              "w or b",
		"short dice:2 six:done":     "house rule",
		"":                          "no men",
		strings.Repeat("1", 2000):   "too long",
	} {
		if _, err := ParsePosition(text, Rules{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: have %v, want %q", text, err, want)
		}
	}
}

func TestOtherSpellings(t *testing.T) {
	want := position(t, "bar:w 12:ww 17:wbb turn:b dice:2,3")
	for _, text := range []string{"\ufeffBAR:W, 12:WW, 17:WBB, Turn: Black, Dice: 2, 3\r\n", "dice:2 3;turn:b;17 : wbb;12:ww;0:w"} {
		if have := position(t, text); have != want {
			t.Errorf("%q: have %s, want %s", text, have, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("standard dice:2,3", "18-20 18-21 12-18", uint8(0))
	f.Add("bar:wb 3:b 24:w turn:w dice:3 six:done", "barx3", uint8(1))
	f.Add("24:ww 17:wbwb dice:done", "24-off(6) pass", uint8(2))
	f.Fuzz(func(t *testing.T, text, turnText string, rules uint8) {
		p, err := ParsePosition(text, allRules[rules%4])
		if err != nil {
			return
		}
		if back := positionUnder(t, p.Rules(), p.String()); back != p {
			t.Fatalf("%q is %s, which reads back as %s", text, p, back)
		}
		if turn, err := p.ParseTurn(turnText); err == nil {
			_, err = p.PlayTurn(turn)
			must(t, err)
		}
		if p.Rolled() {
			_, err = p.PlayTurn(Quick.Choose(p, 0))
			must(t, err)
		}
	})
}
