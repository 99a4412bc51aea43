package course

import (
	"cmp"
	"encoding/hex"
	"image/color"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"

	"github.com/club-kayles/kayles/internal/words"
)

// Settings are what course.yaml says about the whole site.
type Settings struct {
	Title       string
	Tagline     string      // the home page's headline
	Description string      // the sentence or two below it
	Language    string      // a BCP 47 tag
	Accent      *color.RGBA // nil for the usual colours
	HideAnswers bool        // publish no answer keys

	editBase string // the address that a page's Source is added to
}

// EditURL returns where the page can be edited, or "" if the course names no repository.
func (s Settings) EditURL(p *Page) string {
	if s.editBase == "" {
		return ""
	}
	return s.editBase + "/" + escapePath(p.Source)
}

// A partStart is a part as course.yaml gives it.
type partStart struct {
	title, summary string
	from           int // the number in the name of its first lesson's file
}

func settingKeys() []string {
	return []string{"title", "tagline", "description", "language", "accent", "answers", "repository", "branch", "folder", "parts"}
}

// readSettings fills in the course's settings and returns its parts.
func (l *loader) readSettings() []partStart {
	s := &l.course.Settings
	*s = Settings{
		Title:       "Club Kayles",
		Tagline:     "Knock down the last pin",
		Description: "A game you can learn in a minute, and the mathematics that wins it.",
		Language:    "en-GB",
	}
	y := yamlFile{&l.report, l.find(".", settingsNames()...)}
	if y.file == "" {
		return nil
	}
	text, ok := l.readText(y.file)
	if !ok {
		return nil
	}
	m := y.mapping(y.parse(tidy(text)), settingKeys()...)
	s.Title = cmp.Or(oneLine(y.text(m["title"])), s.Title)
	s.Tagline = cmp.Or(oneLine(y.text(m["tagline"])), s.Tagline)
	s.Description = cmp.Or(oneLine(y.text(m["description"])), s.Description)
	s.Language = cmp.Or(y.language(m["language"]), s.Language)
	s.Accent = y.colour(m["accent"])
	s.HideAnswers = y.hidden(m["answers"])
	if repository, branch := y.repository(m["repository"]); repository != "" {
		s.editBase = repository + escapePath(path.Join("/edit", cmp.Or(y.text(m["branch"]), branch, "main"), cmp.Or(y.text(m["folder"]), "content")))
	}
	return y.parts(m["parts"])
}

func (y yamlFile) language(n *yaml.Node) string {
	typed := y.text(n)
	if typed == "" {
		return ""
	}
	tag, err := language.Parse(typed)
	if err != nil {
		y.fail(y.at(n), "%s is not a language tag; use one such as en-GB, fr or pt-BR", words.Quote(typed))
	}
	return tag.String()
}

func (y yamlFile) colour(n *yaml.Node) *color.RGBA {
	typed := y.text(n)
	if typed == "" {
		return nil
	}
	digits := strings.TrimPrefix(typed, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		y.fail(y.at(n), "%s is not a colour code; write one such as #2c6a45, which any colour picker will give you", words.Quote(typed))
		return nil
	}
	return &color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xFF}
}

func (y yamlFile) hidden(n *yaml.Node) bool {
	switch typed := y.text(n); strings.ToLower(typed) {
	case "hide", "hidden", "no", "false", "off":
		return true
	case "", "show", "shown", "yes", "true", "on":
	default:
		y.fail(y.at(n), `"answers" must be show or hide, not %s`, words.Quote(typed))
	}
	return false
}

var repositoryName = regexp.MustCompile(`(?i)^(?:(?:https?://|git@)?([\w-]+(?:\.[\w-]+)+)[/:])?([\w-]+/[\w.-]+?)(?:\.git)?(?:/(?:tree|blob|edit)/([^/?#]+).*|/?(?:[?#].*)?)$`)

// repository accepts "owner/name", the addresses that GitHub offers for
// copying, and those in the address bar, which may name a branch too.
func (y yamlFile) repository(n *yaml.Node) (address, branch string) {
	typed := y.text(n)
	switch match := repositoryName.FindStringSubmatch(typed); {
	case typed == "":
	case match == nil:
		y.fail(y.at(n), "%s is not a repository's address; it should look like https://github.com/OWNER/NAME", words.Quote(typed))
	case match[2] == "OWNER/NAME":
		y.warn(y.at(n), `put your own account and repository in place of OWNER/NAME; until then, lessons have no "Edit this page" link`)
	default:
		return "https://" + cmp.Or(strings.ToLower(match[1]), "github.com") + "/" + match[2], match[3]
	}
	return "", ""
}

// fileEnding is what follows the number when "from" is given a file's whole name.
var fileEnding = regexp.MustCompile(`-\pL.*`)

func (y yamlFile) parts(list *yaml.Node) []partStart {
	if list == nil || list.Tag == "!!null" {
		return nil
	}
	if list.Kind != yaml.SequenceNode {
		y.fail(y.at(list), `each part starts with a dash, on a line such as "- title: Play"`)
		return nil
	}
	var parts []partStart
	for _, n := range list.Content {
		before := y.errors[y.file]
		m := y.mapping(n, "title", "from", "summary")
		from, err := strconv.Atoi(fileEnding.ReplaceAllString(y.text(m["from"]), ""))
		part := partStart{oneLine(y.text(m["title"])), oneLine(y.text(m["summary"])), from}
		switch {
		case y.errors[y.file] > before:
		case part.title == "":
			y.fail(y.at(n), `this part needs a line "title: …"`)
		case err != nil:
			y.fail(y.at(n), `this part needs a line such as "from: 7", with the number in the name of its first lesson's file`)
		case len(parts) > 0 && from <= parts[len(parts)-1].from:
			y.fail(y.at(m["from"]), "this part must start after the one above it, which is from %d", parts[len(parts)-1].from)
		default:
			parts = append(parts, part)
		}
	}
	return parts
}

// divide puts each lesson in the last part that starts at or before its file's number.
func divide(starts []partStart, files []pageFile, lessons []*Lesson) []Part {
	if len(starts) == 0 {
		return []Part{{Title: "Lessons", Lessons: lessons}}
	}
	var parts []Part
	first := 0
	for i, start := range starts {
		end := first
		for end < len(files) && (i+1 == len(starts) || files[end].number < starts[i+1].from) {
			end++
		}
		if end > first {
			parts = append(parts, Part{start.title, start.summary, lessons[first:end]})
		}
		first = end
	}
	return parts
}

func escapePath(p string) string { return (&url.URL{Path: p}).EscapedPath() }
