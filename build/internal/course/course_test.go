package course

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// small returns a copy of testdata/small that a test may change.
func small(t testing.TB) fstest.MapFS {
	t.Helper()
	return readFolder(t, os.DirFS("testdata/small"))
}

func readFolder(t testing.TB, disk fs.FS) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(disk, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// smallWith returns the small course with more files, given as name, text, name, text…
func smallWith(t testing.TB, more ...string) fstest.MapFS {
	files := small(t)
	for pair := range slices.Chunk(more, 2) {
		// A Go string cannot hold a backtick, so tests write ~ for one.
		files[pair[0]] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(pair[1], "~", "`"))}
	}
	return files
}

func mustLoad(t testing.TB, files fs.FS) *Course {
	t.Helper()
	c, problems := Load(files, "content")
	if len(problems) > 0 {
		t.Fatalf("problems:\n%s", lines(problems))
	}
	return c
}

func lines(problems []Problem) string {
	var text []string
	for _, p := range problems {
		text = append(text, p.String())
	}
	return strings.Join(text, "\n")
}

// render returns the HTML of markdown, as the last lesson of the small course.
func render(t *testing.T, markdown string) string {
	t.Helper()
	c := mustLoad(t, smallWith(t, "lessons/99-test.md", "# Test\n"+markdown))
	return strings.ReplaceAll(c.Lessons[len(c.Lessons)-1].Body.html, rootMark, "../")
}

func TestLoadOrdersAndDividesLessons(t *testing.T) {
	c := mustLoad(t, small(t))
	var have []string
	for _, part := range c.Parts {
		for _, l := range part.Lessons {
			have = append(have, part.Title+" "+l.Path+" "+l.Title)
		}
	}
	want := []string{"Play twins/ Twins: a first look", "Play six/ Six pins", "Theory values/ Values"}
	if !slices.Equal(have, want) {
		t.Errorf("have %q, want %q", have, want)
	}
	first := c.Lessons[0]
	if len(first.Puzzles) != 1 || first.Puzzles[0].ID != "two-and-two" || !first.Live || c.Lessons[1].Live {
		t.Errorf("only the first lesson should be live, with the puzzle two-and-two: %+v", first.Page)
	}
	if have, want := c.EditURL(first.Page), "https://github.com/school/games/edit/main/content/lessons/01-twins.md"; have != want {
		t.Errorf("edit link: have %s, want %s", have, want)
	}
	if !strings.Contains(first.Explain.html, "<var>n</var>") {
		t.Errorf("explain lost its formula: %s", first.Explain.html)
	}
	if terms := c.Glossary.Terms; len(terms) != 2 || terms[0].Link != "twins/#copying" || terms[1].Lesson != c.Lessons[2] {
		t.Errorf("glossary: have %+v", terms)
	}
	if len(c.TeacherNotes) != 1 || c.TeacherNotes[0].Path != "teachers/plan/" {
		t.Errorf("teachers' notes: have %+v", c.TeacherNotes)
	}
	if len(c.Files) != 1 || c.Files["files/lessons/pins.svg"] == nil {
		t.Errorf("only the picture should be copied, not %d files", len(c.Files))
	}
}

func TestOneLessonIsACourse(t *testing.T) {
	c := mustLoad(t, fstest.MapFS{"lessons/hello.md": {Data: []byte("# Hello")}})
	if c.Title != "Club Kayles" || len(c.Parts) != 1 || c.Parts[0].Lessons[0].Path != "hello/" {
		t.Errorf("have %+v", c)
	}
}

func TestSettingsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"title: Kayles: a course":      "Kayles: a course",
		"title: Club #2":               "Club #2",
		"title: Club # a comment":      "Club",
		"Title:Club":                   "Club",
		`title: "Quoted: yes" # note`:  "Quoted: yes",
		`title: "Twins" and more`:      "“Twins” and more",
		"title: *1 + *2":               "*1 + *2",
		"title: [Draft] club":          "[Draft] club",
		"title: 2026":                  "2026",
		"title: >\n  Two: lines\n  on": "Two: lines on",
		"---\ntitle: Club":             "Club",
		"language: fr\n title: Club":   "Club",
		"~~~yaml\ntitle: Club\n~~~":    "Club",
		"# nothing":                    "Club Kayles",
	} {
		if have := mustLoad(t, smallWith(t, "course.yaml", typed)).Title; have != want {
			t.Errorf("%q: have %q, want %q", typed, have, want)
		}
	}
	for _, typed := range []string{"a/b", "github.com/a/b/", "https://github.com/a/b.git", "git@github.com:a/b.git"} {
		c := mustLoad(t, smallWith(t, "course.yaml", "accent: #C00\nanswers: Hide\nrepository: "+typed))
		if c.editBase != "https://github.com/a/b/edit/main/content" || c.Accent.R != 0xcc || !c.HideAnswers {
			t.Errorf("%q: have %+v", typed, c.Settings)
		}
	}
}
