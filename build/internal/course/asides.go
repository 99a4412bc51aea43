package course

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// asideNames lists the blocks that hold Markdown.
func asideNames() []string { return []string{"note", "proof", "recap", "reveal", "sources"} }

// A revealOf is a reveal's claim that a puzzle is on its page.
type revealOf struct {
	puzzle string
	at     place
}

func (d *document) aside(f *fence) g.Node {
	r := spec.Read(f.text())
	title := oneLine(r.Text("title"))
	puzzle := ""
	if f.name == "reveal" {
		puzzle = d.revealedBy(r, d.at(f))
	}
	d.failBlock(d.at(f), r.Close())
	if !f.HasChildren() {
		d.fail(d.at(f), "this %s block has no text in it", f.name)
	}
	body := h.Div(h.Class("prose"), d.children(f))

	if f.name == "reveal" {
		return h.Details(h.Class("reveal"), g.If(puzzle != "", h.Data("reveal", puzzle)),
			h.Summary(g.Text(cmp.Or(title, words.If(puzzle != "", "Read on", "Show more"))),
				g.If(title == "" && puzzle != "", h.Span(h.Class("reveal-wait"), g.Text(" when you have tried the puzzle")))),
			body)
	}
	usual := words.If(f.name == "recap", "What you now know", words.Capital(f.name))
	return h.Div(h.Class("aside aside-"+f.name), h.Role("note"),
		h.P(h.Class("aside-title"), g.Text(cmp.Or(title, usual))),
		body)
}

// revealedBy returns the id of the puzzle that opens a reveal, or "" if none does.
func (d *document) revealedBy(r *spec.Reader, at place) string {
	id := strings.ToLower(r.Text("puzzle"))
	switch id {
	case "":
		return d.lastPuzzle
	case "none":
		return ""
	}
	d.reveals = append(d.reveals, revealOf{id, at.below(r.Line("puzzle", 0))})
	return id
}

func (d *document) checkReveals() {
	for _, r := range d.reveals {
		if !d.ids[r.puzzle] {
			d.fail(r.at, "there is no puzzle %s on this page%s", words.Quote(r.puzzle), didYouMean(r.puzzle, d.ids))
		}
	}
}

// didYouMean ends a message with the nearest known name, if one is near.
func didYouMean(typed string, known map[string]bool) string {
	if near := words.Nearest(typed, slices.Sorted(maps.Keys(known))); near != "" {
		return "; did you mean " + words.Quote(near) + "?"
	}
	return ""
}
