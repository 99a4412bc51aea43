// Package spec reads the "key: value" text of front matter and lesson blocks.
//
// It is not YAML, which would cut "Is pin #3 safe?" short and refuse "|| |". A
// line is split at its first colon. Keys may be in any case. A value is literal
// text, less one pair of enclosing quotes. Indented lines continue it.
//
// The builder and the browser use the same Reader: the builder on what the
// author wrote, the browser on the Canonical text that the builder put in the page.
package spec

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/club-kayles/kayles/internal/words"
)

// MaxBytes and maxLines bound one block.
const (
	MaxBytes = 32_000
	maxLines = 500
)

type field struct {
	key, value string
	line       int
	used       bool
}

// split cuts text into fields. It also notes the continuation lines that
// look like fields, since one may be a key that was indented by accident.
func (r *Reader) split(text string) {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	if len(text) > MaxBytes || len(lines) > maxLines {
		r.FailLine(0, "this block is too long: the limit is "+words.Count(maxLines, "line")+" and "+words.Count(MaxBytes, "byte"))
		r.hopeless = true
		return
	}
	margin := 0
	for i, line := range lines {
		body := strings.Join(strings.Fields(line), " ")
		if body == "" {
			continue
		}
		indent := indentOf(line)
		if len(r.fields) == 0 || indent < margin {
			margin = indent
		}
		key, value, isField := cutKey(body)
		// One space before a key is a stray, not an indent.
		continues := len(r.fields) > 0 && (indent > margin+1 || indent > margin && !isField)
		switch {
		case continues:
			last := &r.fields[len(r.fields)-1]
			if mark := strings.TrimSuffix(last.value, "-"); mark == "|" || mark == ">" {
				last.value = "" // YAML's way to say that the value is below
			}
			last.value = strings.TrimSpace(last.value + " " + body)
			if isField {
				r.indented = append(r.indented, field{key: key, line: i + 1})
			}
		case isField:
			r.fields = append(r.fields, field{key: key, value: value, line: i + 1})
		default:
			r.FailLine(i+1, words.Quote(body)+` is not of the form "key: value"; to continue the line above, start this one with two spaces`)
		}
	}
	for i := range r.fields {
		f := &r.fields[i]
		f.value = unquote(f.value)
		if key, sealed := strings.CutPrefix(f.key, sealMark); sealed {
			f.key, f.value = key, seal(f.value)
		}
	}
}

func indentOf(line string) int {
	n := 0
	for _, c := range line {
		switch {
		case c == '\t':
			n += 4
		case unicode.IsSpace(c):
			n++
		default:
			return n
		}
	}
	return n
}

func cutKey(line string) (key, value string, ok bool) {
	const longestKey = 24
	at := strings.IndexAny(line, ":：")
	if at < 1 || at > longestKey {
		return "", "", false
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	key = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(line[:at])), "è", "e") // misère
	return key, strings.TrimSpace(line[at+size:]), true
}

// unquote drops one pair of enclosing quotes. The outer quotes of
// `"Twins" or "triplets"` are not a pair, and stay.
func unquote(value string) string {
	runes := []rune(value)
	for _, quotes := range []string{`"“”`, `'‘’`} {
		if len(runes) < 2 || !strings.ContainsRune(quotes, runes[0]) || !strings.ContainsRune(quotes, runes[len(runes)-1]) {
			continue
		}
		inner := runes[1 : len(runes)-1]
		for i, c := range inner {
			if !strings.ContainsRune(quotes, c) {
				continue
			}
			if i == 0 || inner[i-1] == ' ' {
				break
			}
			if i+1 < len(inner) && !unicode.IsLetter(inner[i+1]) {
				return value
			}
		}
		return strings.TrimSpace(string(inner))
	}
	return value
}

// quote protects a value that unquote would change.
func quote(value string) string {
	if unquote(value) == value {
		return value
	}
	first, _ := utf8.DecodeRuneInString(value)
	return string(first) + value + string(first)
}

const sealMark = "~"

// seal rotates letters and digits half way round, so it is its own inverse. It
// keeps a spoiler from a glance at the page's source, and no more than that.
func seal(value string) string {
	b := []byte(value)
	for i, c := range b {
		switch {
		case 'a' <= c && c <= 'z':
			b[i] = 'a' + (c-'a'+13)%26
		case 'A' <= c && c <= 'Z':
			b[i] = 'A' + (c-'A'+13)%26
		case '0' <= c && c <= '9':
			b[i] = '0' + (c-'0'+5)%10
		}
	}
	return string(b)
}
