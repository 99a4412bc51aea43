package octal

// Period says that a row of n+Length pins has the value of a row of n, for
// every n from From on. A [Table] reports the least Length and the least From.
type Period struct{ Length, From int }

// Needs returns how many values, from row 0 up, prove p for game g by the test
// of Guy and Smith: the rows n and n+Length must agree for every n with
// From <= n < 2*From + Length + g.MaxTake(). The test is unsound from row 0,
// so a From of 0 counts as 1.
func (p Period) Needs(g Game) int { return 2*max(p.From, 1) + 2*p.Length + g.MaxTake() }

func (t *Table) lookForPeriod() {
	n := len(t.values)
	t.nextTest = n + n/8 + 8
	for length := 1; 2*length < n; length++ {
		p := Period{length, n - length}
		for p.From > 0 && t.values[p.From-1] == t.values[p.From-1+length] {
			p.From--
		}
		if p.Needs(t.game) <= n {
			t.period = p
			return
		}
	}
}
