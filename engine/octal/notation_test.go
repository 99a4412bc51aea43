package octal

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func mustPosition(t testing.TB, text string) Position {
	t.Helper()
	p, err := ParsePosition(text)
	if err != nil {
		t.Fatalf("ParsePosition(%q): %v", text, err)
	}
	return p
}

func TestParsePosition(t *testing.T) {
	for want, spellings := range map[string][]string{
		"4":                   {"4", " 4\r\n", "\ufeff4", "４", "oooo", "IIII", "K4", "(4)", "0+4", `"4"`, "$K_4$", "2^2"},
		"1+11":                {"1+11", "1 11", "1 + 11", "1,11", "1\u00a011", "1\t11", "１＋１１", "o.ooooooooooo"},
		"6+2+1":               {"(6,2,1)", "[6, 2, 1]", "{6; 2; 1}", "（６，２，１）"},
		"5+3":                 {"K5+K3", "K_5 ⊕ K_3", "k₅⊕k₃", `K_{5} \oplus K_{3}`, "K(5) + K(3)"},
		"1+200":               {"1 200", "1, 200", "(1,200)"},
		"2+2":                 {"IIXII", "xx.xx", "XX XX", "I I X I I", "o o . o o", "oo . oo", "●●·●●", "oo_oo"},
		"2+1":                 {"|| |", "++-+", "++–+", "||x|"},
		"1+1+1":               {"o o o"},
		"o.o..":               {"O.O..", "IXIXX"},
		"o...o":               {"o…o", "o.{3}o", "|   |"},
		"..":                  {"..", "--"},
		"0":                   {"0", "0+0", "(0)"},
		"ring 13":             {"ring 13", "Ring13", "ring+13", "ring of 13", "ring(13)", "RING: 13", "ring ooooooooooooo"},
		"ring oo.o":           {"ring IIXI"},
		"o{500}..o":           {strings.Repeat("o", 500) + "..o"},
		"1000000000000000000": {"10^18"},
		"9000000000000000000": {"9000000000000000000"},
	} {
		for _, text := range append(spellings, want) {
			if have := mustPosition(t, text).String(); have != want {
				t.Errorf("%q: have %q, want %q", text, have, want)
			}
		}
	}
}

func TestParsePositionNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		text   string
		reason error
		says   string
	}{
		{" ", ErrNotation, "No position"},
		{"XXXX", ErrAmbiguous, "all pins or all gaps"},
		{"ooxoo", ErrAmbiguous, "either could be a pin"},
		{"oo oo.o", ErrAmbiguous, "space"},
		{"0.77", ErrAmbiguous, "game code"},
		{"0,77", ErrAmbiguous, "game code"},
		{"·07", ErrAmbiguous, "game code"},
		{"1,000", ErrAmbiguous, "commas"},
		{"3+12,500", ErrAmbiguous, "commas"},
		{"1 000 000", ErrAmbiguous, "starts with 0"},
		{"0110", ErrAmbiguous, "starts with 0"},
		{"ring 5+3", ErrAmbiguous, "stands alone"},
		{"ring", ErrNotation, "needs a size"},
		{"ring 0", ErrNotation, "needs a size"},
		{"-3", ErrNotation, "minus"},
		{"2.5", ErrNotation, "whole number"},
		{"4.5", ErrAmbiguous, "game code"},
		{"1+", ErrNotation, "missing"},
		{"1++2", ErrNotation, "missing"},
		{"(1,2", ErrNotation, "bracket"},
		{"o{3", ErrNotation, "bracket"},
		{"3x4", ErrNotation, "“x”"},
		{"four", ErrNotation, "neither a pin nor a gap"},
		{"9000000000000000001", ErrLimit, "too many"},
		{"99999999999999999999", ErrLimit, "too many"},
		{"9000000000000000000+1", ErrLimit, "too many"},
		{"o{9000000000000000000}o{9000000000000000000}", ErrLimit, "too many"},
		{"10^19", ErrLimit, "too many"},
		{strings.Repeat("o", MaxText+1), ErrLimit, "characters"},
	} {
		_, err := ParsePosition(c.text)
		checkRefusal(t, c.text, err, c.reason, c.says)
	}
}

func TestShape(t *testing.T) {
	for text, want := range map[string]string{
		"3+1+2": "1+2+3", ".oo..o": "1+2", "...": "0", "ring 13": "ring 13", "ring oo.o.ooo": "1+5",
	} {
		if have := mustPosition(t, text).Shape(); have != want {
			t.Errorf("%q: have %q, want %q", text, have, want)
		}
	}
}

// checkSentence checks that an error is fit to show, whatever text caused it.
func checkSentence(t *testing.T, input string, err error) {
	t.Helper()
	s := err.Error()
	if len(s) > 400 || !utf8.ValidString(s) || !strings.HasSuffix(s, ".") || strings.ContainsFunc(s, unicode.IsControl) {
		t.Errorf("%q: the error %q is not a short, clean sentence", input, s)
	}
}

func FuzzParsePosition(f *testing.F) {
	for _, seed := range []string{
		"1+11", "(6,2,1)", "K_1 ⊕ K_{3}", "O.O..", "IIXII", "|| |", "++-+", "10^18",
		"ring 9000000000000000000", "ring o{8999999999999999990}..ooo", "ring 1", "1,000", "0.77",
	} {
		f.Add(seed)
	}
	solver := NewSolver(Kayles(), false)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParsePosition(text)
		if err != nil {
			checkSentence(t, text, err)
			return
		}
		checkSpelling(t, p)
		for m := range solver.WinningMoves(p) {
			after, err := Kayles().Play(p, m)
			if err != nil || solver.Wins(after) {
				t.Fatalf("%q: %v does not win: %v", text, m, err)
			}
			checkSpelling(t, after)
			break
		}
	})
}

func checkSpelling(t *testing.T, p Position) {
	t.Helper()
	if back := mustPosition(t, p.String()); !back.Equal(p) {
		t.Fatalf("%#v is spelt %q, which reads back as %#v", p, p, back)
	}
}
