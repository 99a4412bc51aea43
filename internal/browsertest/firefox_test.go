package browsertest

import "testing"

func TestFirefox(t *testing.T) {
	f := startFirefox(t)
	s := serve(t, shippedSite(t))

	f.open(s.url + "four-counters/")
	f.winFourCounters()
}

func (f *firefox) winFourCounters() {
	f.t.Helper()
	const puzzle = "#four-counters"
	f.click(puzzle, "Yes", "Pin 2", "Pin 3", "Knock down")
	f.waitText(puzzle+" [role=status]", "Your move")
	f.click(puzzle, "Pin", "Knock down")
	f.waitText(puzzle+" [role=status]", "You win")
}
