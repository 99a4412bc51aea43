package puzzles

import (
	"github.com/club-kayles/kayles/engine/myles"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// ReadMyles reads the key "position" as a Myles position, under the standard rules.
func ReadMyles(r *spec.Reader) myles.Position {
	text := r.Need("position")
	p, err := myles.ParsePosition(text, myles.Rules{})
	if err == nil {
		r.Respell("position", p.String())
	} else if text != "" {
		r.Fail("position", err.Error())
	}
	return p
}
