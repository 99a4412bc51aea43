package puzzles

import (
	"slices"
	"strconv"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A folded sequence is shown in FoldLines lines, each of at most FoldColumns values.
const (
	FoldLines   = 9
	FoldColumns = 40
)

// quickValues is how many values a puzzle may compute while its page waits.
const quickValues = 1000

// A Fold has the learner fold a game's values into lines, and then name the
// period (the kind "period") or mark the rows that break it ("exceptions").
type Fold struct {
	game   octal.Game
	Table  *octal.Table
	Period octal.Period
	// Width is the width to start at.
	Width int
	// Exceptions are the rows to mark. It is nil if the period is asked for.
	Exceptions []int
}

// ReadGame reads the nth value of a key as a game, which need not be playable. The default is Kayles.
func ReadGame(r *spec.Reader, key string, n int) octal.Game {
	all := r.All(key)
	if n >= len(all) {
		return octal.Kayles()
	}
	game, err := octal.ParseGame(all[n])
	if err != nil {
		r.FailNth(key, n, err.Error())
	}
	r.RespellNth(key, n, game.String())
	return game
}

// proveQuickly proves the period of the game on the nth "game" line, or fails.
func proveQuickly(r *spec.Reader, n int, game octal.Game) (*octal.Table, octal.Period) {
	table := octal.NewTable(game)
	period, proved := table.Prove(quickValues, nil)
	if !proved {
		r.FailNth("game", n, "this puzzle needs a period that "+words.Count(quickValues, "value")+" can prove, and "+game.Name()+" has none")
	}
	return table, period
}

func readFold(r *spec.Reader) *Fold {
	const cleanLines = 3
	r.Text("game") // refuses a second line
	f := &Fold{game: ReadGame(r, "game", 0), Width: r.Int("width", 10, 1, FoldColumns)}
	f.Table, f.Period = proveQuickly(r, 0, f.game)
	if p := f.Period; p.Length > FoldColumns || p.From > (FoldLines-cleanLines)*p.Length {
		r.Fail("game", "the pattern would not show: the period must be at most 40 and start within 6 lines, but "+
			f.game.Name()+" has period "+strconv.Itoa(p.Length)+" from row "+strconv.Itoa(p.From))
	}
	return f
}

func readPeriod(r *spec.Reader) Task {
	f := readFold(r)
	if f.Width == f.Period.Length {
		r.Fail("width", "the puzzle would open at its answer; add a line such as \"width: 7\" to start elsewhere")
	}
	return f
}

func readExceptions(r *spec.Reader) Task {
	f := readFold(r)
	if f.Exceptions = f.Table.Exceptions(); f.Exceptions == nil && !r.Failed() {
		r.Fail("game", "no row of "+f.game.Name()+" breaks its pattern, so there is nothing to find")
	}
	return f
}

// valueOf states a value: "G(7) = 2".
func valueOf(table *octal.Table, n int) string {
	return "G(" + words.Number(n) + ") = " + strconv.Itoa(table.Value(n))
}

// JudgeWidth marks width as the period.
func (f *Fold) JudgeWidth(width int) Verdict {
	switch {
	case width == f.Period.Length:
		return Verdict{true, true, "Yes. " + f.pattern()}
	case width%f.Period.Length == 0:
		return Verdict{Complete: true, Message: "The columns do settle at this width, but each line says the same thing more than once. Fold narrower."}
	}
	// Any Length rows in the settled part hold a clash. Start from the last one on show.
	n := max((FoldLines-1)*width, f.Period.From+f.Period.Length) - 1
	for f.Table.Value(n) == f.Table.Value(n+width) {
		n--
	}
	return Verdict{Complete: true, Message: "Not " + strconv.Itoa(width) + ". " + valueOf(f.Table, n) + ", but one line below it " +
		valueOf(f.Table, n+width) + ". At this width the clashes never stop."}
}

func (f *Fold) pattern() string {
	return "At width " + strconv.Itoa(f.Period.Length) + ", no column changes from row " + strconv.Itoa(f.Period.From) + " on."
}

// JudgeMarks marks a set of rows as the exceptions. It takes up only the first wrong one.
func (f *Fold) JudgeMarks(rows []int) Verdict {
	for _, n := range rows {
		if !slices.Contains(f.Exceptions, n) {
			return Verdict{Complete: true, Message: "Row " + strconv.Itoa(n) + " fits the pattern: " + valueOf(f.Table, n) + ", and that is the value at which its column settles."}
		}
	}
	switch missing := len(f.Exceptions) - len(rows); {
	case len(rows) == 0:
		return Verdict{Message: "Mark some rows first."}
	case missing > 0:
		return Verdict{Complete: true, Message: "Each row that you marked is an exception, but you have missed " + strconv.Itoa(missing) + ". Go up each column from its foot."}
	}
	return Verdict{true, true, "Yes: " + words.Count(len(rows), "exception") + ". " + f.pattern()}
}

// HintsFor ends with the period, or with the first exception that is not among rows.
func (f *Fold) HintsFor(rows []int) []string {
	p := f.Period
	if f.Exceptions == nil {
		low := max(p.Length-3, 0) / 5 * 5
		return []string{
			"Ignore the top lines. Slanting stripes lower down mean that you are close: can you stand them upright?",
			"The width is more than " + strconv.Itoa(low) + " and less than " + strconv.Itoa(low+10) + ".",
			f.pattern(),
		}
	}
	last := "You have marked every exception. Have you marked anything else?"
	if i := slices.IndexFunc(f.Exceptions, func(n int) bool { return !slices.Contains(rows, n) }); i >= 0 {
		n := f.Exceptions[i]
		last = "Mark row " + strconv.Itoa(n) + ": " + valueOf(f.Table, n) + ", but its column settles at " + strconv.Itoa(f.Table.Value(p.Settled(n))) + "."
	}
	return []string{
		"Fold to the period first. Which value does each column settle at?",
		"At width " + strconv.Itoa(p.Length) + ", the bottom line is the pattern. " + words.Count(len(f.Exceptions), "row differs/rows differ") + " from it.",
		last,
	}
}

// Hints implements Task.
func (f *Fold) Hints() []string { return f.HintsFor(nil) }

// Subject implements Task.
func (f *Fold) Subject() string { return f.game.String() }

// Question implements Task.
func (f *Fold) Question() string {
	return words.If(f.Exceptions == nil, "What is the period of ", "Which rows break the pattern of ") + words.Curl(f.game.Name()) + "?"
}

// Instruction says what to do with the folded values.
func (f *Fold) Instruction() string {
	return words.If(f.Exceptions == nil, "Find the least width at which each column settles to one value.",
		"Fold to the period. Then mark every row whose value is not the one at which its column settles.")
}

// Solution implements Task.
func (f *Fold) Solution() string {
	if f.Exceptions == nil {
		return f.pattern()
	}
	return "Fold to width " + strconv.Itoa(f.Period.Length) + ", and mark " + words.Plural(len(f.Exceptions), "row") + " " + words.List(words.Digits(f.Exceptions), "and") + "."
}

// Sheet implements Task. It lists enough values for the pattern to come three times.
func (f *Fold) Sheet() Sheet {
	values := make([]int, f.Period.From+3*f.Period.Length)
	for n := range values {
		values[n] = f.Table.Value(n)
	}
	return Sheet{
		Task:  "Copy these values on to squared paper, in lines of equal width. " + f.Instruction(),
		Parts: []Part{{Prompt: "From G(0): " + joined(values, ", ")}},
	}
}

// Luck implements Task. A guesser picks any width, or any set of the rows before the period starts.
func (f *Fold) Luck() float64 {
	if f.Exceptions == nil {
		return 1.0 / FoldColumns
	}
	chance := 1.0
	for range f.Period.From {
		chance /= 2
	}
	return chance
}
