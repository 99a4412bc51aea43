package course

import (
	"path"
	"slices"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
)

// The files at the top of a course, with the other names that they are saved under.
func settingsNames() []string {
	return []string{"course.yaml", "course.yml", "course.yaml.txt", "course.yml.txt", "course.yaml.yaml"}
}

func glossaryNames() []string { return []string{"glossary.md", "glossary.md.txt", "glossary.md.md"} }

// warnOfMisplaced points out the files that were meant for the course, but
// have a name or a place that keeps them out of it.
func (l *loader) warnOfMisplaced() {
	l.warnOfStrays(".")
	for _, entry := range l.list(".") {
		name := strings.ToLower(entry.Name())
		switch {
		case !entry.IsDir():
			near := words.Nearest(strings.TrimSuffix(name, path.Ext(name))+".yaml", settingsNames()[:1]) +
				words.Nearest(strings.TrimSuffix(name, path.Ext(name))+".md", glossaryNames()[:1])
			if near != "" && !slices.Contains(slices.Concat(settingsNames(), glossaryNames()), name) {
				l.warn(place{entry.Name(), 1}, "this file is left out; did you mean to call it %s?", words.Quote(near))
			}
		case name == "lessons" || name == "teachers":
			for _, inner := range l.list(entry.Name()) {
				if slices.Contains(settingsNames(), strings.ToLower(inner.Name())) {
					l.warn(place{path.Join(entry.Name(), inner.Name()), 1}, "this file is left out; move it up, to lie beside the folder %s", words.Quote(name))
				}
			}
		case words.Nearest(name, []string{"lessons", "content"}) != "":
			l.warnOfStrays(entry.Name())
		}
	}
}

// warnOfStrays points out the numbered pages in dir, where none is looked for.
func (l *loader) warnOfStrays(dir string) {
	for _, entry := range l.list(dir) {
		if rank, _, ok := splitName(entry.Name()); ok && rank.number != unnumbered {
			l.warn(place{path.Join(dir, entry.Name()), 1}, `this file is left out; a lesson goes straight into the folder "lessons"`)
		}
	}
}
