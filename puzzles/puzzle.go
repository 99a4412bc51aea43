// Package puzzles says what each kind of puzzle asks, and how an attempt is
// judged, hinted and refuted. It knows nothing of HTML.
//
// Parse reads the text of a puzzle block. The engine supplies the answer, and
// the question and hints too when the author gives none.
package puzzles

import (
	"strings"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A Puzzle is a block that has been read and checked.
type Puzzle struct {
	ID, Kind, Question string
	// Fingerprint keys saved progress. It changes with the id, kind, game or
	// position, and never with the wording.
	Fingerprint string
	// Spec is the block in its one spelling. Parse reads it back.
	Spec string
	// ownHints are the author's own hints, which stand in for the engine's early ones.
	ownHints []string
	// Why is the author's word on the idea behind the puzzle, shown once it is solved.
	Why  string
	Task Task
}

// A Task is the part of a puzzle that depends on its kind.
type Task interface {
	// Subject names the game and the positions, for the fingerprint. It holds no wording.
	Subject() string
	// Question is what to ask when the author does not say.
	Question() string
	// Hints climb from a question, through a smaller case, to the move.
	Hints() []string
	// Solution gives the whole answer in words.
	Solution() string
	// Sheet is the puzzle as set on paper.
	Sheet() Sheet
	// Luck is the chance that choosing at random solves the puzzle first time.
	Luck() float64
}

// Parse reads a puzzle block. spec.Problems lists the mistakes in its error.
func Parse(text string) (*Puzzle, error) {
	r := spec.Read(text)
	p := Read(r)
	if err := r.Close(); err != nil {
		return nil, err
	}
	return p, nil
}

// Read is Parse for a caller that opens and closes the reader. It returns nil after a mistake.
func Read(r *spec.Reader) *Puzzle {
	p := &Puzzle{ID: readID(r)}
	r.Need("kind")
	if p.Kind = r.Choice("kind", Kinds()...); p.Kind == "" {
		// Read on as the kind that was probably meant, so that its other mistakes are told in the same run.
		p.Kind = words.Nearest(r.Text("kind"), Kinds())
	}
	question := r.Text("question")
	p.ownHints = prose(r.All("hint"))
	p.Why = words.Curl(r.Text("why"))
	r.Seal("hint")
	r.Seal("why")
	for _, k := range kinds() {
		if k.name == p.Kind {
			p.Task = k.read(r)
		}
	}
	if p.Kind == "" {
		r.Abandon()
	}
	if r.Failed() {
		return nil
	}
	if p.Question = words.Curl(question); question == "" {
		p.Question = p.Task.Question()
	}
	warnOfOtherNumber(r, question, p.Task)
	p.Fingerprint = p.ID + "|" + p.Kind + "|" + p.Task.Subject()
	p.Spec = r.Canonical()
	return p
}

// Hints returns the ladder of hints: the author's if there are any, and always the engine's last.
func (p *Puzzle) Hints(engine []string) []string {
	if len(p.ownHints) == 0 || len(engine) == 0 {
		return append(engine[:len(engine):len(engine)], p.ownHints...)
	}
	return append(p.ownHints[:len(p.ownHints):len(p.ownHints)], engine[len(engine)-1])
}

func readID(r *spec.Reader) string {
	const longest = 60
	id := strings.ReplaceAll(strings.ToLower(r.Need("id")), " ", "-")
	if len(id) > longest || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		r.Fail("id", "the id "+words.Quote(id)+" must be at most 60 plain letters, digits and hyphens, such as four-counters")
	}
	r.Respell("id", id)
	return id
}

func prose(texts []string) []string {
	for i, text := range texts {
		texts[i] = words.Curl(text)
	}
	return texts
}

// A Result is how far a learner has got with a puzzle. A greater one is better.
type Result int

// The four results. Alone means right first time, with no hint, undo or rewind.
const (
	NotOpened Result = iota
	Tried
	Helped
	Alone
)

// String names the result as a pupil or teacher reads it.
func (r Result) String() string {
	return [...]string{"not opened", "tried", "solved with help", "solved alone"}[r&3]
}
