package course

// The limits lie far above real use. docs/authoring.md states them.
const (
	maxPages        = 500        // lessons, and teachers' notes
	maxTextBytes    = 256_000    // one Markdown file, listing or course.yaml
	maxLineBytes    = 10_000     // goldmark takes quadratic time over some long lines
	maxWidgets      = 100        // on one page
	maxFacts        = 1_000      // claims and inline answers on one page
	maxDepth        = 32         // lists, quotations and blocks inside each other
	maxFileBytes    = 5_000_000  // one picture or download
	maxAllFileBytes = 50_000_000 // all of them together
	maxListedPins   = 1_000      // a position whose moves are listed or counted
	maxProofRounds  = 150        // of a few milliseconds each, in search of a period
	maxProblems     = 50         // reported for one file
)
