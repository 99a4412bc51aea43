package course

import "github.com/club-kayles/kayles/puzzles/spec"

// claim checks a claim block. It shows nothing, since the answer may be the point of the next puzzle.
func (d *document) claim(f *fence) {
	at := d.at(f)
	if !d.spend(&d.facts, at) {
		return
	}
	r := spec.Read(f.text())
	r.Need("position")
	b, ok := question{r, d.engine}.board()
	empty := true
	for _, claim := range []struct {
		key    string
		answer func(board) answer
	}{{"winner", board.winner}, {"value", board.value}, {"moves", board.moves}} {
		stated := r.Text(claim.key)
		empty = empty && stated == ""
		if stated == "" || !ok {
			continue
		}
		if a := claim.answer(b); a.check != nil {
			if objection := a.check(stated); objection != "" {
				r.Fail(claim.key, objection)
			}
		}
	}
	err := r.Close()
	d.failBlock(at, err)
	if empty && err == nil {
		d.fail(at, `this block claims nothing; add "winner: first" or "winner: second", a "value:" or the winning "moves:"`)
	}
}
