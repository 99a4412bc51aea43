package spec

import (
	"strings"
	"testing"
)

func readSample(text string) (*Reader, string) {
	r := Read(text)
	r.Need("id")
	question := r.Text("question")
	r.Int("n", 0, 1, 5000)
	r.Bool("misere")
	r.Choice("side", "first", "second")
	r.All("hint")
	r.Seal("hint")
	return r, question
}

func TestValuesAreLiteral(t *testing.T) {
	for text, want := range map[string]string{
		"question: Is pin #3 safe?":           "Is pin #3 safe?",
		"QUESTION : || |":                     "|| |",
		"question: Kayles: a game":            "Kayles: a game",
		`question: "Quoted"`:                  "Quoted",
		"question: “Curly”":                   "Curly",
		`question: 'It's a trap'`:             "It's a trap",
		`question: "Twins" or "triplets"`:     `"Twins" or "triplets"`,
		`question: "Say "no" twice"`:          `Say "no" twice`,
		"question: One\r\n\r\n\ttwo: three\r": "One two: three",
		"question:\n  Below":                  "Below",
		" question:\u00a0Stray\u00a0 spaces ": "Stray spaces",
	} {
		r, have := readSample("id: a\n" + text)
		if err := r.Close(); err != nil || have != want {
			t.Errorf("%q: have %q, %v; want %q", text, have, err, want)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                          `this block needs a line "id: …" with a value`,
		"id: a\nquestoin: b":        `line 2: "questoin" is not a key of this block; did you mean "question"?`,
		"id: a\nid: b":              `line 2: "id" is given twice; keep one of them`,
		"id: a\nn: 1,5":             `line 2: "n" must be a whole number from 1 to 5,000, not "1,5"`,
		"id: a\nmisère: maybe":      `line 2: "misere" must be yes or no, not "maybe"`,
		"id: a\nside: frist":        `line 2: side "frist" is not known; did you mean "first"?`,
		"question: a\n    id: b":    `line 2: "id:" is indented, so it was read as part of the line above; remove the spaces before it`,
		"id: a\nand more":           `line 2: "and more" is not of the form "key: value"; to continue the line above, start this one with two spaces`,
		strings.Repeat("\n", 1_000): "this block is too long: the limit is 500 lines and 32,000 bytes",
	} {
		r, _ := readSample(text)
		if err := r.Close(); err == nil || err.Error() != want {
			t.Errorf("%.40q:\nhave %v\nwant %s", text, err, want)
		}
	}
}

func TestEqualBlocksHaveOneText(t *testing.T) {
	const want = "id: a\nn: 1000\nmisere: yes\nside: first\n~hint: Gnxr cva 7"
	for _, text := range []string{
		want,
		"  Hint: Take pin 2\n  Side: FIRST\n  MISÈRE: true\n  n: 1,000\n  id: 'a'\n",
	} {
		if r, _ := readSample(text); r.Close() != nil || r.Canonical() != want {
			t.Errorf("%q: have %q, %v", text, r.Canonical(), r.Close())
		}
	}
}

func FuzzCanonicalReadsBack(f *testing.F) {
	f.Add("id: a\nquestion: \"\"b\"\"\nhint: 'c' d'")
	f.Add("id: “‘a’”\n  more\n~hint: x")
	f.Fuzz(func(t *testing.T, text string) {
		r, question := readSample(text)
		if r.Close() != nil || len(text) > MaxBytes/8 {
			return
		}
		again, same := readSample(r.Canonical())
		if err := again.Close(); err != nil || same != question || again.Canonical() != r.Canonical() {
			t.Errorf("%q became %q, then %q, %v", text, r.Canonical(), again.Canonical(), err)
		}
	})
}
