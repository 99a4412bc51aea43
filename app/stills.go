package app

import (
	"github.com/club-kayles/kayles/app/internal/dom"
	"github.com/club-kayles/kayles/app/internal/theory"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A still is a block that is drawn once, by the builder, and adds nothing to the wasm.
type still struct {
	name string
	draw func(r *spec.Reader) dom.Node
}

func stills() []still {
	return []still{
		// Playing Kayles.
		{"diagram", diagram},
		{"tree", tree},
		{"timeline", timeline},

		// Theory.
		{"columns", theory.Columns},

		// Myles.
		{"myles-diagram", mylesDiagram},
	}
}
