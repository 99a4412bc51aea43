// Package figure draws the picture that goes with a part of a puzzle, whichever game it is from.
package figure

import (
	"github.com/club-kayles/kayles/app/internal/dom"
	"github.com/club-kayles/kayles/app/internal/pins"
	"github.com/club-kayles/kayles/app/internal/tables"
	"github.com/club-kayles/kayles/engine/myles"
	"github.com/club-kayles/kayles/puzzles"
)

// View returns the picture, or nil for the zero figure.
func View(f puzzles.Figure) dom.Node {
	if f.Myles != "" {
		if p, err := myles.ParsePosition(f.Myles, myles.Rules{}); err == nil {
			return tables.Picture(p, f.Marked)
		}
	}
	if f.Pins.Len() > 0 {
		return pins.Picture(f.Pins, f.Marked)
	}
	return nil
}
