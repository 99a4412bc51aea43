package course

import (
	"cmp"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
)

// FilesPath is the folder of the site that holds the course's pictures and downloads.
const FilesPath = "files/"

// A lesson's worksheet and answer key lie at its own path below these folders.
const (
	WorksheetsPath = "teachers/worksheets/"
	KeysPath       = "teachers/keys/"
)

// builtInPages lists the pages that the site adds to every course. A link may
// name them, and no lesson or teachers' note may take their place.
func builtInPages() []string {
	return []string{
		"", "play/", "puzzles/", "lab/", "myles/", "glossary/", "progress/",
		"homework/", "teachers/homework/", "teachers/class/", "teachers/embed/",
		"teachers/", "teachers/projector/",
	}
}

// reserved reports whether the site needs this path for itself.
func reserved(path string) bool {
	return path == FilesPath || path == "assets/" || path == WorksheetsPath || path == KeysPath || slices.Contains(builtInPages(), path)
}

// A pageFile is a Markdown file that will become a page.
type pageFile struct {
	source, slug, path string
	rank
}

// A rank is the number that starts a file's name. "2a" and "2.5" fit between 2 and 3.
type rank struct {
	number int
	after  string // the letter, or the point and its digits
}

const unnumbered = math.MaxInt

// pageName also matches the ".md.txt" and ".md.md" that are saved when Windows hides the ending.
var pageName = regexp.MustCompile(`(?i)^\s*(?:(\d{1,9})([a-z]|\.\d+)?[-–—_. )]+)?(.+?)(?:\.md|\.markdown)+(?:\.txt)?$`)

// splitName returns the rank and slug in a Markdown file's name. A file with no number goes last.
func splitName(name string) (r rank, slug string, ok bool) {
	match := pageName.FindStringSubmatch(name)
	if match == nil {
		return rank{}, "", false
	}
	number, err := strconv.Atoi(match[1])
	if err != nil {
		number = unnumbered
	}
	return rank{number, strings.ToLower(match[2])}, slugOf(match[3]), true
}

func (l *loader) findLessons() []pageFile {
	dir := l.find(".", "lessons")
	var files []pageFile
	if dir != "" {
		files = l.findPages(dir, "")
	}
	if len(files) == 0 && !l.failed() {
		l.fail(place{file: "lessons"}, "there are no lessons; put a file such as 01-first-game.md in this folder")
	}
	for _, file := range files {
		if file.number == unnumbered && files[0].number != unnumbered {
			l.warn(place{file.source, 1}, "this lesson goes last, because its name does not start with a number and a hyphen")
		}
	}
	return files
}

func (l *loader) findTeacherNotes() []pageFile {
	if dir := l.find(".", "teachers"); dir != "" {
		return l.findPages(dir, "teachers/")
	}
	return nil
}

// findPages lists the pages of dir in order. They will live below the site's path under.
func (l *loader) findPages(dir, under string) []pageFile {
	var files []pageFile
	for _, entry := range l.list(dir) {
		source := path.Join(dir, entry.Name())
		rank, slug, ok := splitName(entry.Name())
		switch {
		case entry.IsDir():
			l.warnOfStrays(source)
		case strings.EqualFold(entry.Name(), "README.md"):
		case ok && slug == "":
			l.fail(place{source, 1}, "this file's name needs a word after its number, as in 01-first-game.md")
		case ok:
			files = append(files, pageFile{source, slug, under + slug + "/", rank})
		case looksLikePage.MatchString(entry.Name()):
			l.warn(place{source, 1}, "this file is left out, because it is not a Markdown file whose name ends in .md")
		}
	}
	if len(files) > maxPages {
		l.fail(place{file: dir}, "there are %s here, and the limit is %d", words.Count(len(files), "page"), maxPages)
		return nil
	}
	slices.SortStableFunc(files, func(a, b pageFile) int {
		return cmp.Or(cmp.Compare(a.number, b.number), cmp.Compare(a.after, b.after), cmp.Compare(a.slug, b.slug))
	})
	l.claimPaths(files)
	return files
}

var looksLikePage = regexp.MustCompile(`(?i)^\d+[-_ ][^.]*(\.(txt|docx?|rtf|odt|pages|mdx?\.?\w*|mkd|dm))?$`)

func (l *loader) claimPaths(files []pageFile) {
	owners := map[string]string{}
	for _, file := range files {
		at := place{file.source, 1}
		switch owner, taken := owners[file.path]; {
		case reserved(file.path):
			l.fail(at, "the site keeps the address %s for itself; give this file another name", file.path)
		case taken:
			l.fail(at, "this file and %s would both be the page %s; give one of them another name", path.Base(owner), file.path)
		}
		owners[file.path] = file.source
		l.pages[file.path] = true
	}
}
