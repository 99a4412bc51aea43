package puzzles

import (
	"slices"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// warnOfOtherNumber catches the commonest slip in a copied block: the position
// was changed and the question was not.
func warnOfOtherNumber(r *spec.Reader, question string, task Task) {
	var p octal.Position
	switch task := task.(type) {
	case *Duel:
		if p = task.Rounds[0]; len(task.Rounds) > 1 {
			return
		}
	case *Search:
		if p = task.Start; len(task.avoid) > 0 || task.Played != nil {
			return
		}
	case *Graph:
		p = task.Nodes[0].Position
	default:
		return
	}
	fitting := append(p.Sizes(), p.Pins(), p.Len(), len(p.Sizes()))
	spelt := strings.Fields("three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	named, before := "", ""
	for _, word := range strings.Fields(strings.ReplaceAll(strings.ToLower(question), "+", " ")) {
		word = strings.Trim(word, `.,;:?!()"`)
		n, err := strconv.Atoi(word)
		if i := slices.Index(spelt, word); i >= 0 { // "one" and "two" mostly describe moves
			n, err = i+3, nil
		}
		switch {
		case err != nil, before == "pin", before == "pins", before == "lesson", before == "puzzle", n > MaxPins:
		case slices.Contains(fitting, n):
			return
		case named == "":
			named = word
		}
		before = word
	}
	if named != "" {
		r.Warn("question", "the question says "+words.Quote(named)+" but the position is "+p.String()+"; was one changed without the other?")
	}
}
