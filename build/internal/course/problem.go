package course

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"

	"github.com/club-kayles/kayles/puzzles/spec"
)

// A Problem is one mistake in a course, in words meant for its author.
type Problem struct {
	File    string
	Line    int // counted from 1; 0 if the problem is with a folder
	Message string
	Warning bool // doubtful, but no reason to stop
}

// String returns "file:line: message".
func (p Problem) String() string {
	where := p.File
	if p.Line > 0 {
		where += ":" + strconv.Itoa(p.Line)
	}
	if p.Warning {
		return where + ": warning: " + p.Message
	}
	return where + ": " + p.Message
}

// A place is a line of a file in the content folder.
type place struct {
	file string
	line int
}

func (at place) below(lines int) place { return place{at.file, at.line + lines} }

// A report collects problems.
type report struct {
	label    string
	problems []Problem
	errors   map[string]int // by file
	warnings map[string]int
}

func (r *report) fail(at place, format string, args ...any) {
	r.errors[at.file]++
	switch n := r.errors[at.file]; {
	case n <= maxProblems:
		r.add(at, fmt.Sprintf(format, args...), false)
	case n == maxProblems+1:
		r.add(at, fmt.Sprintf("this file has more than %d problems; mend these, then check again", maxProblems), false)
	}
}

func (r *report) warn(at place, format string, args ...any) {
	if r.warnings[at.file]++; r.warnings[at.file] <= maxProblems {
		r.add(at, fmt.Sprintf(format, args...), true)
	}
}

func (r *report) add(at place, message string, warning bool) {
	r.problems = append(r.problems, Problem{path.Join(r.label, at.file), at.line, message, warning})
}

// failBlock reports the mistakes in a block whose opening line is at.
func (r *report) failBlock(at place, err error) {
	for _, p := range spec.Problems(err) {
		r.fail(at.below(p.Line), "%s", p.Message)
	}
}

// name spells a place out for use inside a message.
func (r *report) name(at place) string {
	return path.Join(r.label, at.file) + ":" + strconv.Itoa(at.line)
}

func (r *report) failed() bool { return len(r.errors) > 0 }

func (r *report) sorted() []Problem {
	slices.SortStableFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return slices.Compact(r.problems)
}
