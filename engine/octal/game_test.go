package octal

import (
	"errors"
	"strings"
	"testing"
)

func TestParseGame(t *testing.T) {
	for want, spellings := range map[string][]string{
		"0.77":       {"kayles", " Kayles\n", "0.77", ".77", "0·77", "0,77", "·77", "０．７７", "0.7700000000", `"0.77"`},
		"0.07":       {"dawson", "Dawson’s Kayles", "dawsons-kayles", ".07"},
		"0.7777":     {"DOUBLE", "Double  Kayles"},
		"0.16":       {"game 0.16"},
		"4.0":        {"4.0", "4.00"},
		"0.0":        {".0"},
		"0.12345671": {"0.12345671"},
	} {
		for _, text := range spellings {
			if have := mustGame(t, text).String(); have != want {
				t.Errorf("%q: have %s, want %s", text, have, want)
			}
		}
	}
}

func TestParseGameNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		text   string
		reason error
		says   string
	}{
		{"", ErrCode, "No game"},
		{"77", ErrCode, "no point"},
		{"0.", ErrCode, "not a game"},
		{"nim", ErrCode, "Try kayles"},
		{"-0.77", ErrCode, "not a game"},
		{"0.7.7", ErrCode, "not a game"},
		{"0.78", ErrCode, "0 to 7"},
		{"2.77", ErrCode, "0 or 4"},
		{"0.777777777", ErrLimit, "at most 8"},
	} {
		_, err := ParseGame(c.text)
		checkRefusal(t, c.text, err, c.reason, c.says)
	}
}

func checkRefusal(t *testing.T, input string, err, reason error, says string) {
	t.Helper()
	if !errors.Is(err, reason) || !strings.Contains(err.Error(), says) {
		t.Errorf("%.40q: have %v; want %q, saying %q", input, err, reason, says)
	}
}

func TestRule(t *testing.T) {
	for code, want := range map[string]string{
		"0.77": "one pin, or two that stand side by side",
		"0.16": "one pin if that is the whole row; or two pins side by side from anywhere in a longer row",
		"4.3":  "one pin without splitting a row; or no pins, splitting a row in two",
		"0.0":  "nothing at all: this game has no moves",
	} {
		if have := mustGame(t, code).Rule(); have != want {
			t.Errorf("%s: have %q, want %q", code, have, want)
		}
	}
}

func FuzzParseGame(f *testing.F) {
	for _, seed := range []string{"0.77", "·07", "4,3", "Dawson's Kayles", "game 0.16", "0.777777770"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseGame(text)
		if err != nil {
			checkSentence(t, text, err)
			return
		}
		if mustGame(t, g.String()) != g || mustGame(t, g.Name()) != g || g.Rule() == "" {
			t.Errorf("%q reads as %v, which does not read back", text, g)
		}
	})
}
