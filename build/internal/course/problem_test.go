package course

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

func checkProblems(t *testing.T, files fstest.MapFS, want string) {
	t.Helper()
	c, problems := Load(files, "content")
	if have := lines(problems); have != want {
		t.Errorf("\nhave %s\nwant %s", have, want)
	}
	if onlyWarnings := strings.Count(want, ": warning: ") == len(problems); onlyWarnings != (c != nil) {
		t.Errorf("a course should come back only if every problem is a warning")
	}
}

// Each text goes below a title line. Each line of want is one problem, less the file's name.
func TestMistakesInALesson(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"~~~claim\nposition: 4\nwinner: second\n~~~",
			`4: this claim is false: the first player wins 4, by knocking down pins 2 and 3`},
		{"~~~claim\nposition: 2+2\nwinner: first\n~~~",
			`4: this claim is false: the second player wins 2+2, whatever the first move; for example, after pin 1 the reply pin 4 wins`},
		{"~~~claim\nposition: 1\nmisere: yes\nmoves: 1\nvalue: 1\n~~~",
			"5: this claim is false: knocking down pin 1 is the last move, and loses\n" +
				"6: a position has no value in misère play; ask for the winner instead"},
		{"~~~claim\nposition: 6\nvalue: 0\nmoves: 2, 3-4\n~~~",
			"4: this claim is false: the value of 6 is 3, not 0; knocking down pin 2 leaves the value 0, and every move changes the value\n" +
				"5: this claim is false: it leaves out pin 5, which wins"},
		{"~~~claim\nposition: 4\nmoves: the middle\nwinner: me\n~~~",
			`4: "the middle" is not a move; write moves as "2, 3-4, 5", or "none"` + "\n" + `5: the winner is first or second, not "me"`},
		{"~~~claim\nposition: 2000\nmoves: 1\n~~~", `3: moves are listed and counted for up to 1,000 pins`},
		{"~~~claim\npostion: 4\nwinner: first\n~~~", `3: "postion" is not a key of this block; did you mean "position"?`},
		{"~~~claim\nposition: 4\n~~~",
			`2: this block claims nothing; add "winner: first" or "winner: second", a "value:" or the winning "moves:"`},

		{"a\n{{winner 4 = second}}", `3: in {{winner 4 = second}}: this claim is false: the first player wins 4, by knocking down pins 2 and 3`},
		{"{{period = 11}}", `2: in {{period = 11}}: this claim is false: the period is 12, not 11`},
		{"{{values 2 = 0, 1, 3}}", `2: in {{values 2 = 0, 1, 3}}: this claim is false: the values are 0, 1, 2`},
		{"{{period 0.6}}", `2: in {{period 0.6}}: no period of game 0.6 could be proved quickly; the command "kayles values" looks further`},
		{"{{vlaue 4}}", `2: the engine cannot be asked for "vlaue"; did you mean "value"?`},
		{"{{value}}", `2: in {{value}}: put a position after the name, as in {{winner 1+4}}`},
		{"{{winner 4; miser}}", `2: in {{winner 4; miser}}: "miser" is not an option here; did you mean "misere"?`},
		{"{{value 4} and {{value 5}}", `2: this {{ is never closed; end it with }}`},
		{"$n_{0$", `2: in the formula "n_{0", _ is followed by a { that is never closed`},
		{`$\frac{1}{2}$`, `2: in the formula "\frac{1}{2}", \frac is not known; type the symbol itself, or see the list in the authoring guide`},

		{"~~~puzle\nid: a\n~~~\n[b](#a)", `2: there is no block called "puzle"; did you mean "puzzle"?`},
		{"~~~puzzle\nid: a\nkind: wni\nposition: 4\n~~~", `4: kind "wni" is not known; did you mean "win"?`},
		{"~~~puzzle\nkind: win\nid: two-and-two\nposition: 4\n~~~",
			`4: the id "two-and-two" is already used at content/lessons/01-twins.md:11; each puzzle needs its own`},
		{"~~~puzzle\nid: a\n\n~~~claim\nposition: 1\nwinner: second\n~~~",
			"2: this block is never closed; add a line with only ``` where it should end\n" +
				"7: this claim is false: the first player wins 1, by knocking down pin 1"},
		{"~~~~reveal\n~~~text\na\n~~~~", "3: this block is never closed; add a line with only ``` where it should end"},
		{"~~~note\n[a](b)", "2: this block is never closed; add a line with only ``` where it should end\n" +
			`3: the link "b" leads nowhere: this course has no such page` + mendLink},
		{"~~~note Careful\na\n~~~", `2: only the block's name goes on this line; move "Careful" to a line of its own`},
		{"~~~reveal\npuzzle: gone\na\n~~~", `3: there is no puzzle "gone" on this page`},
		{"~~~\nkind: win\n~~~", "2: warning: this block has no name, so it is shown as plain text; for a puzzle, open it with ```puzzle"},
		{"'''puzzle\nid: a\n'''", "2: a block opens with three backticks, ```, on a line with only its name; the backtick key is usually left of 1"},
		{"~~~listing\nfile: solve.py\n~~~", `3: the file "solve.py" is missing; did you mean "solver.py"?`},
		{"~~~listing\nfile: ../../secret\n~~~", `3: the file "../../secret" is outside the course's folder; put it beside this file`},

		{"\na\nb [c](../twinz/)", `4: the link "../twinz/" leads nowhere: this course has no such page; did you mean "twins/"?`},
		{"[a](twins#coping)", `2: the page twins/ has no heading or puzzle "coping"; did you mean "copying"?`},
		{"[a](JavaScript:alert(1))", `2: a link may not start with "javascript:"; use https:, mailto: or the name of a page in this course`},
		{"[a](java&#115;cript:b) <data:c>", `2: a link may not start with "javascript:"; use https:, mailto: or the name of a page in this course` + "\n" +
			`2: a link may not start with "data:"; use https:, mailto: or the name of a page in this course`},
		{"[a](www.example.org)", `2: a link to another site must start with https://`},
		{"[a](bbc.co.uk/news)", `2: a link to another site must start with https://`},
		{"[a](me@school.org)", `2: a link to an email address must start with mailto:`},
		{"[a](twins#elsewhere)", `2: the page twins/ has no heading or puzzle "elsewhere"` + mendAnchor},
		{"![a]()", `2: put the name of the picture's file between the round brackets`},
		{"![a](my picture.png)", `2: the picture "my picture.png" is missing; put it beside this file`},
		{"![a](absent.png)", `2: the picture "absent.png" is missing; put it beside this file`},
		{"![a](Pins.svg)", `2: the picture "Pins.svg" is saved as "pins.svg"; the capital letters must match`},
		{"![a](https://example.org/a.png)",
			`2: a picture cannot come from another site, since lessons must work offline; save it beside this file and give its name`},
		{"![](pins.svg)", `2: warning: describe this picture between its square brackets, for pupils who cannot see it`},

		{strings.Repeat("a", maxLineBytes+1), `2: this line is too long: the limit is 10,000 characters`},
		{strings.Repeat("a\n", maxTextBytes), `1: this file is too large: the limit is 256 kB`},
		{strings.Repeat(">", 100) + " a", `2: this is nested too deeply: the limit is 32 levels`},
		{strings.Repeat("~~~diagram\nposition: 1\n~~~\n", 110), `302: one page may hold 100 puzzles, boards, diagrams and listings; move the rest to another lesson`},
		{strings.Repeat("{{value 1}}\n", 1100), `1002: one page may hold 1,000 claims and {{…}} answers; move the rest to another lesson`},
		{"é\n\xe9", `3: the encoding of this line is not known, or differs from the rest of the file; check its letters and quotes, then save it as plain text, with the encoding UTF-8`},
		{"\xcf\xf0\xe8\xe2\xe5\xf2", `2: the encoding of this line is not known, or differs from the rest of the file; check its letters and quotes, then save it as plain text, with the encoding UTF-8`},
		{strings.Repeat("\n", maxLines), `10001: this file is too long: the limit is 10,000 lines`},
		{strings.Repeat("|-", 200), `2: this table is too wide: the limit is 100 columns`},
		{strings.Repeat("- ", 4000) + "a", `2: this is nested too deeply: the limit is 32 levels`},
		{strings.Repeat("[a](six)\n", 1100), `1002: one page may hold 1,000 links and pictures; move the rest to another lesson`},
		{"~~~go\n" + strings.Repeat("a := 1\n", 5000) + "~~~", `2: this code is too long to show: the limit is 32 kB`},
	} {
		t.Run(fmt.Sprintf("%.30s", c.text), func(t *testing.T) {
			const file = "content/lessons/99-test.md:"
			checkProblems(t, smallWith(t, "lessons/99-test.md", "# Test\n"+c.text), file+strings.ReplaceAll(c.want, "\n", "\n"+file))
		})
	}
}

func TestMistakesInAFile(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"lessons/20-a.md", "Hello", `:1: this page has no title; start it with a line such as "# Four counters"`},
		{"lessons/20-a.md", "\n---\ntitle: A\n\n## B\n---", `:2: the front matter that starts here is never closed; add a line of three hyphens, ---, below its last key`},
		{"lessons/20-a.md", "title: A\n\nHello", `:1: these details need a line of three hyphens, ---, above them and another below`},
		{"lessons/20-a.md", "---\ntitel: A\n---", `:2: "titel" is not a key of this block; did you mean "title"?`},
		{"lessons/20-a.md", "PK\x03\x04", `:1: this is a word processor's document; save it as plain text, with the encoding UTF-8`},
		{"lessons/20-a", "# A", `:1: warning: this file is left out, because it is not a Markdown file whose name ends in .md`},
		{"lessons/a.md", "# A", `:1: warning: this lesson goes last, because its name does not start with a number and a hyphen`},
		{"lessons/new/20-a.md", "# A", `:1: warning: this file is left out; a lesson goes straight into the folder "lessons"`},
		{"20-a.md", "# A", `:1: warning: this file is left out; a lesson goes straight into the folder "lessons"`},
		{"lessons/20-Twins.md", "# A", `:1: this file and 01-twins.md would both be the page twins/; give one of them another name`},
		{"lessons/20-play.md", "# A", `:1: the site keeps the address play/ for itself; give this file another name`},
		{"lesson/20-a.md", "# A", `:1: warning: this file is left out; a lesson goes straight into the folder "lessons"`},
		{"lessons/20-a.mdx", "# A", `:1: warning: this file is left out, because it is not a Markdown file whose name ends in .md`},
		{"lessons/course.yaml", "title: A", `:1: warning: this file is left out; move it up, to lie beside the folder "lessons"`},
		{"cours.yaml", "title: A", `:1: warning: this file is left out; did you mean to call it "course.yaml"?`},
		{"course.txt", "title: A", `:1: warning: this file is left out; did you mean to call it "course.yaml"?`},
		{"glosary.md", "", `:1: warning: this file is left out; did you mean to call it "glossary.md"?`},
		{"glossary.md", "## [pin](gone)\nA.", `:1: warning: there is no lesson "gone", so this term is shown without a link; name another lesson, change this line to "## pin", or delete the term`},
		{"glossary.md", "## [pin](twinz)\nA.", `:1: warning: there is no lesson "twinz", so this term is shown without a link; did you mean "twins/"?`},
		{"glossary.md", "## [pin](twins#coping)\nA.", `:1: warning: the page twins/ has no heading or puzzle "coping", so this term links to its top; did you mean "copying"?`},
		{"glossary.md", "## [pin](javascript:a)\nA.", `:1: a term links to the lesson that teaches it, as in "## [pin](name-of-lesson)"; put other links in the text below`},
		{"course.yaml", "colour: red", `:1: "colour" is not a setting; did you mean "accent"?`},
		{"course.yaml", "repository: https://github.com/OWNER/NAME", `:1: warning: put your own account and repository in place of OWNER/NAME; until then, lessons have no "Edit this page" link`},
		{"course.yaml", "title: A\n...\naccent: #000", `:2: the settings cannot be read from about this line; each is "key: value", lined up with the ones like it`},
		{"glossary.md", "## [pin](six)\nA.\n## [Pin](six)\nB.", `:3: "Pin" is in the glossary twice; keep one of them`},
		{"glossary.md", "## [pin](six)", `:1: say what "pin" means, in a paragraph below this line`},
		{"course.yaml", "\ntitel: A", `:2: "titel" is not a setting; did you mean "title"?`},
		{"course.yaml", "title: A\nTitle: B", `:2: "title" is given twice; keep one of them`},
		{"course.yaml", "accent: red;}", `:1: "red;}" is not a colour code; write one such as #2c6a45, which any colour picker will give you`},
		{"course.yaml", "language: English", `:1: "English" is not a language tag; use one such as en-GB, fr or pt-BR`},
		{"course.yaml", "repository: javascript:a/b", `:1: "javascript:a/b" is not a repository's address; it should look like https://github.com/OWNER/NAME`},
		{"course.yaml", "parts:\n- title: A\n  from: 5\n- title: B\n  from: 2", `:5: this part must start after the one above it, which is from 5`},
		{"course.yaml", "title: A\nlanguage en\naccent: #000", `:2: the settings cannot be read from about this line; each is "key: value", lined up with the ones like it`},
	} {
		t.Run(c.file, func(t *testing.T) {
			checkProblems(t, smallWith(t, c.file, c.text), "content/"+c.file+c.want)
		})
	}
}

func TestMistakesInAPicture(t *testing.T) {
	for text, want := range map[string]string{
		`<svg onload="a()"/>`:               "has a script in it; save it again as plain SVG, or as PNG",
		`<svg><script>a()</script></svg>`:   "has a script in it; save it again as plain SVG, or as PNG",
		"not a picture":                     "is damaged, or is not SVG; save it again",
		strings.Repeat(" ", maxFileBytes+1): "is too large: the limit is 5,000 kB",
	} {
		checkProblems(t, smallWith(t, "lessons/pins.svg", text), `content/lessons/01-twins.md:31: the picture "pins.svg" `+want)
	}
}

func TestMistakesInTheFolder(t *testing.T) {
	checkProblems(t, fstest.MapFS{}, "content/lessons: there are no lessons; put a file such as 01-first-game.md in this folder")

	crowded := fstest.MapFS{}
	for i := range maxPages + 1 {
		crowded[fmt.Sprintf("lessons/%d-a%d.md", i, i)] = &fstest.MapFile{}
	}
	checkProblems(t, crowded, "content/lessons: there are 501 pages here, and the limit is 500")
}

func TestWidgetWarningsArePassedOn(t *testing.T) {
	c, problems := Load(smallWith(t, "lessons/20-a.md", "# A\n~~~puzzle\nid: a\nkind: win\nposition: 5\nquestion: Who wins with 4 pins?\n~~~"), "content")
	if c == nil || len(problems) != 1 || !problems[0].Warning || problems[0].Line != 6 {
		t.Errorf("want one warning on line 6, have %s", lines(problems))
	}
}

func TestAFloodOfProblemsIsCutShort(t *testing.T) {
	_, problems := Load(smallWith(t, "lessons/20-a.md", "# A\n"+strings.Repeat("[a](b)\n", 500)), "content")
	if len(problems) != maxProblems+1 {
		t.Errorf("have %d problems, want %d and a note", len(problems), maxProblems)
	}
}
