package octal

// Period says that a row of n+Length pins has the value of a row of n, for
// every n from From on. A [Table] reports the least Length and the least From.
type Period struct{ Length, From int }

// Needs returns how many values, from row 0 up, prove p for game g by the test
// of Guy and Smith: the rows n and n+Length must agree for every n with
// From <= n < 2*From + Length + g.MaxTake(). The test is unsound from row 0,
// so a From of 0 counts as 1.
func (p Period) Needs(g Game) int { return 2*max(p.From, 1) + 2*p.Length + g.MaxTake() }

// lookForPeriod finds the pattern that needs the fewest values. If there are
// that many, it is proved. If not, nothing can be proved until there are.
func (t *Table) lookForPeriod() {
	n := len(t.values)
	shift, matched := longestEcho(t.values[1:])
	p := Period{Length: shift, From: n - matched - shift}
	t.effort += 4 * n
	if t.nextTest = p.Needs(t.game); t.nextTest > n {
		return
	}
	if p.From == 1 && t.values[0] == t.values[shift] {
		p.From = 0
	}
	t.period, t.method = p, nil
}

// longestEcho finds the longest tail of values that also ends shift places
// earlier, and the least such shift. It is the Z algorithm, run backwards.
func longestEcho(values []uint32) (shift, matched int) {
	last := len(values) - 1
	echo := make([]int32, len(values)/2+1) // the match at each shift; no later one is looked up again
	shift = 1
	from, to := 0, 0 // of the shifts tried, from reached furthest: to places back
	for p := 1; p+matched <= last; p++ {
		m := 0
		if p < to {
			m = min(int(echo[p-from]), to-p)
		}
		for p+m <= last && values[last-m] == values[last-p-m] {
			m++
		}
		if p < len(echo) {
			echo[p] = int32(m)
		}
		if p+m > to {
			from, to = p, p+m
		}
		if m > matched {
			shift, matched = p, m
		}
	}
	return shift, matched
}
