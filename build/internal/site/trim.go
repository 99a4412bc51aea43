package site

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// stylesheet joins static/css in name order, and ends with the course's own colour.
func (s *site) stylesheet() []byte {
	css := s.joinCSS("css")
	if accent := s.course.Accent; accent != nil {
		css = append(css, accentCSS(*accent)...)
	}
	return css
}

func (s *site) joinCSS(dir string) []byte {
	files := s.readStatic(dir)
	var css []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		css = append(css, trimCSS(files[name])...)
	}
	return css
}

var cssStringOrComment = regexp.MustCompile(`(?s)"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|/\*.*?\*/`)

// trimCSS drops comments, indentation and the line breaks that separate nothing.
func trimCSS(css []byte) []byte {
	css = cssStringOrComment.ReplaceAllFunc(css, func(match []byte) []byte {
		if match[0] == '/' {
			return nil
		}
		return match
	})
	var out []byte
	for line := range bytes.Lines(css) {
		line = bytes.TrimSpace(line)
		out = append(out, line...)
		if len(line) > 0 && !bytes.ContainsAny(line[len(line)-1:], "{;,") {
			out = append(out, '\n')
		}
	}
	return out
}

// trimScript drops indentation and the comments that have lines to themselves,
// but for a copyright notice. It leaves alone a script with a template that
// spans lines, where either could be text.
func trimScript(source []byte) []byte {
	out := []byte{}
	inComment, inNotice := false, false
	for raw := range strings.Lines(string(source)) {
		line := strings.TrimSpace(raw)
		inNotice = strings.HasPrefix(line, "// Copyright") || inNotice && strings.HasPrefix(line, "//")
		if inComment || strings.HasPrefix(line, "/*") {
			var closed bool
			_, line, closed = strings.Cut(line, "*/")
			line, inComment = strings.TrimSpace(line), !closed
		}
		if line == "" || strings.HasPrefix(line, "//") && !inNotice {
			continue
		}
		if strings.Count(line, "`")%2 == 1 || strings.HasSuffix(line, `\`) {
			return source
		}
		out = append(append(out, line...), '\n')
	}
	return out
}
