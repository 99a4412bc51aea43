package course

import "github.com/club-kayles/kayles/internal/words"

// The limits lie far above real use. docs/authoring.md states them.
const (
	maxPages        = 500        // lessons, and teachers' notes
	maxTextBytes    = 256_000    // one Markdown file, listing or course.yaml
	maxLines        = 10_000     // in such a file
	maxLineBytes    = 10_000     // goldmark takes quadratic time over some long lines
	maxInlineBytes  = 1_000      // one formula or inline answer
	maxColumns      = 100        // in a table; goldmark fills every short row out to this width
	maxDepth        = 32         // lists, quotations and blocks inside each other
	maxFileBytes    = 5_000_000  // one picture or download
	maxAllFileBytes = 50_000_000 // all of them together
	maxListedPins   = 1_000      // a position whose moves are listed or counted
	maxProofRounds  = 150        // of a few milliseconds each, in search of a period
	maxProblems     = 50         // reported for one file
)

// A quota is how many of something costly one page may hold.
type quota struct {
	things     string
	most, used int
}

type quotas struct{ widgets, facts, links quota }

func newQuotas() quotas {
	return quotas{
		widgets: quota{things: "puzzles, boards, diagrams and listings", most: 100},
		facts:   quota{things: "claims and {{…}} answers", most: 1_000},
		links:   quota{things: "links and pictures", most: 1_000},
	}
}

// spend reports whether q has room for one more, and complains the first time that it has not.
func (r *report) spend(q *quota, at place) bool {
	if q.used++; q.used == q.most+1 {
		r.fail(at, "one page may hold %s %s; move the rest to another lesson", words.Number(q.most), q.things)
	}
	return q.used <= q.most
}
