package course

import (
	"slices"

	g "maragu.dev/gomponents"

	"github.com/club-kayles/kayles/app"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

func blockNames() []string {
	names := slices.Concat(app.Blocks(), asideNames(), []string{"claim", "listing"})
	slices.Sort(names)
	return names
}

// block checks a fenced block and returns its HTML.
func (d *document) block(f *fence) g.Node {
	at := d.at(f)
	if !f.closed {
		d.fail(at, "this block is never closed; add a line with only %s where it should end", f.marker)
		d.children(f)
		d.passOver(f)
		return nil
	}
	isAside := slices.Contains(asideNames(), f.name)
	if !isAside && f.name != "claim" && !d.spend(&d.widgets, at) {
		return nil
	}
	if !slices.Contains(blockNames(), f.name) {
		return d.code(f)
	}
	if f.extra != "" {
		d.fail(at, "only the block's name goes on this line; move %s to a line of its own", words.Quote(f.extra))
	}
	switch {
	case f.name == "claim":
		d.claim(f)
		return nil
	case f.name == "listing":
		return d.listing(f)
	case isAside:
		return d.aside(f)
	}
	return d.widget(f)
}

func (d *document) widget(f *fence) g.Node {
	at := d.at(f)
	block, err := app.Prerender(f.name, f.text())
	if err != nil {
		d.failBlock(at, err)
		d.passOver(f)
		return nil
	}
	d.warnOfMarkup(f)
	for _, w := range block.Warnings {
		d.warn(at.below(w.Line), "%s", w.Message)
	}
	d.page.Live = d.page.Live || block.Live
	if block.Puzzle != nil {
		d.page.Puzzles = append(d.page.Puzzles, block.Puzzle)
		d.takeID(block.Puzzle.ID, at.below(spec.Read(f.text()).Line("id", 0)))
	}
	return block.Node
}

// passOver notes the id of a puzzle that is wrong, so that the reveals and links that name it are not blamed too.
func (d *document) passOver(f *fence) {
	r := spec.Read(f.text())
	if id := slugOf(r.Text("id")); id != "" {
		d.takeID(id, d.at(f).below(r.Line("id", 0)))
	}
}

func (d *document) takeID(id string, at place) {
	if first, taken := d.puzzleAt[id]; taken {
		d.fail(at, "the id %s is already used at %s; each puzzle needs its own", words.Quote(id), d.name(first))
	} else {
		d.puzzleAt[id] = at
	}
	if id == shellID {
		d.fail(at, "the site keeps the id %s for itself; choose another", words.Quote(id))
	}
	d.ids[id] = true
	d.lastPuzzle = id
}
