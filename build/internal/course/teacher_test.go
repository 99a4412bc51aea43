package course

import (
	"fmt"
	"html"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// A teacher may delete or rename any shipped lesson. Only a link in a sentence
// can then stop the build, and its message says what to do.
func TestAnyShippedLessonMayGo(t *testing.T) {
	shipped := readFolder(t, os.DirFS("../../../content"))
	lessons, _ := fs.Glob(shipped, "lessons/*.md")
	if len(lessons) < 2 {
		t.Skip("the course has no lesson to spare")
	}
	for _, name := range lessons {
		file := shipped[name]
		delete(shipped, name)
		_, slug, _ := splitName(strings.TrimPrefix(name, "lessons/"))
		_, problems := Load(shipped, "content")
		for _, p := range problems {
			if !p.Warning && (!strings.Contains(p.Message, slug) || !strings.HasSuffix(p.Message, mendLink)) {
				t.Errorf("without %s: %s", name, p)
			}
		}
		shipped[name] = file
	}
}

func TestATermOutlivesItsLesson(t *testing.T) {
	c, _ := Load(smallWith(t, "glossary.md", "## [a](gone)\nA.\n## b\nB.\n## [c](twins#gone)\nC."), "content")
	var have []string
	for _, term := range c.Glossary.Terms {
		have = append(have, fmt.Sprint(term.ID, ":", term.Link, ":", term.Lesson != nil))
	}
	if want := []string{"a::false", "b::false", "c:twins/:true"}; !slices.Equal(have, want) {
		t.Errorf("have %q, want %q", have, want)
	}
}

func TestALessonFitsBetweenTwoOthers(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{"02-z.md", "2.25-y.md", "02.5-x.md.md", "02a-w.md", "2B v.md", "3) u.md", "4. 2 rows.md", "10-t.md"} {
		files["lessons/"+name] = &fstest.MapFile{Data: []byte("# A\n[a](02a-w.md) [b](2.5-x.md)")}
	}
	have := ""
	for _, l := range mustLoad(t, files).Lessons {
		have += l.Path
	}
	if want := "z/y/x/w/v/u/2-rows/t/"; have != want {
		t.Errorf("have %s, want %s", have, want)
	}
}

func TestAFilesNameMayHaveSpaces(t *testing.T) {
	const name = "Screenshot 2026-01-05 at 10.15.02 (1).svg"
	for _, typed := range []string{name, "<" + name + ">", strings.ReplaceAll(name, " ", "%20")} {
		c := mustLoad(t, smallWith(t, "lessons/"+name, "<svg/>", "lessons/99-a.md", "# A\n- ![a b]("+typed+` "c d") [*e* f](`+typed+") g h"))
		const address = rootMark + "files/lessons/Screenshot%202026-01-05%20at%2010.15.02%20%281%29.svg"
		if have, want := c.Lessons[3].Body.html, `<ul><li><img src="`+address+`" alt="a b"> <a href="`+address+`"><em>e</em> f</a> g h</li></ul>`; have != want {
			t.Errorf("%s:\nhave %s\nwant %s", typed, have, want)
		}
	}
}

func TestHabitsFromOtherProgramsStayTextAndGetAWarning(t *testing.T) {
	for typed, advice := range map[string]string{
		"<img width=300 src=a.png>": "this is no picture",
		"<!-- the answer is 3 -->":  "pupils will see this comment",
		"<script>alert(1)</script>": "HTML is shown as typed",
		"one<br>two":                "HTML is shown as typed",
		"##Twins":                   "a space after its hashes",
		"• one":                     "a hyphen and a space",
		"Dudeney[^1]":               "footnotes",
		"kind: win":                 "```puzzle on the line above",
	} {
		c, problems := Load(smallWith(t, "lessons/99-a.md", "# A\nFirst\n"+typed), "content")
		if len(problems) != 1 || !problems[0].Warning || problems[0].Line != 3 || !strings.Contains(problems[0].Message, advice) {
			t.Errorf("%s: want a warning of %q on line 3, have %s", typed, advice, lines(problems))
		} else if have := c.Lessons[3].Body.html; have != "<p>First "+html.EscapeString(typed)+"</p>" {
			t.Errorf("%s: have %s", typed, have)
		}
		render(t, "~"+typed+"~") // code is meant to be shown as typed
	}
	for _, question := range []string{"Who wins **now**?", "Is it {{value 4}}?", "Is $n$ odd?", "See [this](twins)"} {
		checkProblems(t, smallWith(t, "lessons/99-a.md", "# A\n~~~puzzle\nid: a\nkind: win\nposition: 4\nquestion: "+question+"\n~~~"),
			`content/lessons/99-a.md:6: warning: "question" is shown exactly as typed; put bold text, links, formulas and {{…}} answers in the lesson's text instead`)
	}
}

func TestFrontMatterTypedAsYAML(t *testing.T) {
	for _, typed := range []string{
		"title: A\nsummary: >\n  One\n  two", "title: A\nsummary: |-\n  One two", "# A note\n# Another\ntitle: A\n# minutes: 5\nsummary: One two",
	} {
		l := mustLoad(t, smallWith(t, "lessons/99-a.md", "---\n"+typed+"\n---\nText")).Lessons[3]
		if l.Title != "A" || l.Summary != "One two" || l.Minutes != 0 {
			t.Errorf("%q: have %+v", typed, l.Page)
		}
	}
}

func TestNoSettingIsLostToItsIndent(t *testing.T) {
	const clean = "title: Club\nanswers: hide\nparts:\n  - title: A\n    from: 1\n  - title: B\n    from: 10\n    summary: C\nlanguage: fr\n"
	summary := func(t *testing.T, typed string) string {
		c := mustLoad(t, smallWith(t, "course.yaml", typed))
		return fmt.Sprint(c.Settings, len(c.Parts), len(c.Parts[0].Lessons), c.Parts[len(c.Parts)-1].Summary)
	}
	want := summary(t, clean)
	variants := []string{
		"    " + strings.ReplaceAll(clean, "\n", "\n    "),
		"---\n" + strings.Replace(clean, "parts", "---\nparts", 1) + "---",
		strings.Replace(clean, "from: 10", "from: 10-values.md", 1),
	}
	for line := range strings.Lines(clean) {
		for _, indent := range []string{"", " ", "  ", "\t", "       "} {
			variants = append(variants, strings.Replace(clean, line, indent+strings.TrimLeft(line, " "), 1))
		}
	}
	for _, typed := range variants {
		t.Run("", func(t *testing.T) {
			if have := summary(t, typed); have != want {
				t.Errorf("%s\nhave %s\nwant %s", typed, have, want)
			}
		})
	}
}

func TestRepositoryFromTheAddressBar(t *testing.T) {
	for typed, branch := range map[string]string{"?tab=readme-ov-file": "main", "#readme": "main", "/tree/trunk/content/lessons": "trunk", "/blob/master/README.md": "master"} {
		if have := mustLoad(t, smallWith(t, "course.yaml", "repository: https://github.com/a/b"+typed)).editBase; have != "https://github.com/a/b/edit/"+branch+"/content" {
			t.Errorf("%s: have %s", typed, have)
		}
	}
}
