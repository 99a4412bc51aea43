package octal

const (
	// DefaultLimit is how many values to compute before giving up on a period,
	// unless there is a reason to choose otherwise.
	DefaultLimit = 1 << 20
	// MaxLimit is the most values that a [Table] will compute.
	MaxLimit = 1 << 24
)

// Table holds the Sprague-Grundy values of one game's rows, computed from the
// rules as they are needed. It is not safe for concurrent use.
type Table struct {
	game     Game
	values   []int32
	period   Period // zero until proved
	nextTest int    // the length at which to look for a period again
	effort   int    // roughly, the moves looked at so far
	seen     []int
}

// NewTable returns a table that has computed nothing yet.
func NewTable(g Game) *Table { return &Table{game: g} }

// Len returns how many values have been computed: those of rows 0 to Len()-1.
func (t *Table) Len() int { return len(t.values) }

// Value returns the value of a row of n pins. Unless a period has been proved,
// it first computes the value of every shorter row, which may take long.
// It panics if n is negative, or if it reaches [MaxLimit] with no period.
func (t *Table) Value(n int) int {
	if n >= len(t.values) && t.period.Length == 0 {
		t.extend(min(n+1, MaxLimit), nil)
	}
	if p := t.period; n >= len(t.values) {
		n = p.From + (n-p.From)%p.Length
	}
	return int(t.values[n])
}

// Prove computes values until they prove a period, or there are limit of them,
// and reports whether a period is proved. Unless progress is nil, it is called
// every few milliseconds with [Table.Len], and stops the work by returning
// false. A later call carries on from there.
func (t *Table) Prove(limit int, progress func(computed int) bool) (Period, bool) {
	t.extend(min(limit, MaxLimit), progress)
	if t.period.Length == 0 {
		t.lookForPeriod()
	}
	return t.period, t.period.Length > 0
}

func (t *Table) extend(length int, progress func(computed int) bool) {
	const reportEvery = 4_000_000
	report := t.effort
	for len(t.values) < length && t.period.Length == 0 {
		if progress != nil && t.effort >= report {
			if !progress(len(t.values)) {
				return
			}
			report = t.effort + reportEvery
		}
		t.values = append(t.values, t.next())
		if len(t.values) >= t.nextTest {
			t.lookForPeriod()
		}
	}
}

func (t *Table) next() int32 {
	n := len(t.values)
	if t.seen == nil {
		t.seen = make([]int, 2)
	}
	for k := 0; k <= min(n, MaxDigits); k++ {
		if n > 0 && t.game.allows(k, 0, n-k) {
			t.seen[t.values[n-k]] = n
		}
		for a := 1; t.game.allows(k, 1, 1) && a <= n-k-a; a++ {
			t.seen[t.values[a]^t.values[n-k-a]] = n
			t.effort++
		}
	}
	v := 0
	for n > 0 && t.seen[v] == n {
		v++
	}
	if 2*v >= len(t.seen) {
		t.seen = make([]int, 2*len(t.seen))
	}
	return int32(v)
}
