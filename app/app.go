// Package app prerenders widgets for the builder. The widgets themselves live
// in its internal packages, and the same code runs in the browser as wasm.
package app

import (
	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/app/internal/card"
	"github.com/club-kayles/kayles/app/internal/dom"
	"github.com/club-kayles/kayles/app/internal/figure"
	"github.com/club-kayles/kayles/app/internal/pupil"
	"github.com/club-kayles/kayles/app/internal/teacher"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/puzzles"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A Block is a widget or a picture, checked and drawn in its first state.
type Block struct {
	Node g.Node
	// Puzzle is nil unless the block is one.
	Puzzle   *puzzles.Puzzle
	Warnings []spec.Problem
	// Live says that the block needs the wasm.
	Live bool
}

// Blocks lists the names of the fenced blocks that Prerender takes from a lesson.
func Blocks() []string {
	names := []string{"puzzle"}
	for _, still := range stills() {
		names = append(names, still.name)
	}
	for _, exhibit := range pupil.Exhibits() {
		names = append(names, exhibit.Name)
	}
	return names
}

// Prerender checks and draws a lesson's block, or the widget of a built-in
// page. spec.Problems lists the mistakes in its error.
func Prerender(name, text string) (Block, error) {
	for _, still := range stills() {
		if still.name == name {
			r := spec.Read(text)
			node := still.draw(r)
			return Block{Node: forPage(node), Warnings: r.Warnings()}, r.Close()
		}
	}
	all := ui.Program{Widgets: append(pupil.Program().Widgets, teacher.Program().Widgets...)}
	w, r, err := all.Open(name, text)
	if err != nil {
		return Block{}, err
	}
	block, id := Block{Warnings: r.Warnings(), Live: true}, ""
	if c, ok := w.(*card.Card); ok {
		block.Puzzle, id = c.Puzzle, c.Puzzle.ID
	}
	block.Node = forPage(ui.Div("widget widget-"+name, ui.Attrs("id", id, "data-widget", name, "data-spec", r.Canonical()), w.View()))
	return block, nil
}

// Figure draws the picture that goes with a part of a puzzle, or nothing for the zero figure.
func Figure(f puzzles.Figure) g.Node { return forPage(figure.View(f)) }

func forPage(n dom.Node) g.Node { return g.Raw(dom.HTML(n)) }
