package octal

import (
	"runtime"
	"testing"
	"time"
)

// BenchmarkProve proves the periods of sparse games. "x-plain" is how many times
// faster that is than the plain quadratic loop, timed in the same run on a
// prefix and scaled to the values the proof needs. "MB-allocated" counts all
// that one proof allocates, so its peak is less.
func BenchmarkProve(b *testing.B) {
	for _, code := range []string{"0.16", "0.56", "0.127", "0.376"} {
		b.Run(code, func(b *testing.B) {
			g := mustGame(b, code)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			needed := 0
			for b.Loop() {
				period, proved := NewTable(g).Prove(MaxLimit, nil)
				if !proved {
					b.Fatal("no period was proved")
				}
				needed = period.Needs(g)
			}
			runtime.ReadMemStats(&after)
			proof := b.Elapsed().Seconds() / float64(b.N)
			b.ReportMetric(plainSeconds(g, needed)/proof, "x-plain")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N)/1e6, "MB-allocated")
		})
	}
}

// plainSeconds estimates the plain loop's time for n values from its best of three short runs.
func plainSeconds(g Game, n int) float64 {
	const prefix = 20_000
	best := time.Hour
	for range 3 {
		start := time.Now()
		plainValues(g, prefix)
		best = min(best, time.Since(start))
	}
	scale := float64(n) / prefix
	return best.Seconds() * scale * scale
}

// BenchmarkGiveUp is the wait for a refusal, in games with no known period.
func BenchmarkGiveUp(b *testing.B) {
	for _, code := range []string{"0.6", "0.007", "0.76543217"} {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				if NewSolver(mustGame(b, code), false).Check(Rows(MaxLen)) == nil {
					b.Fatal("the row was not refused")
				}
			}
		})
	}
}

func BenchmarkLongestRow(b *testing.B) {
	for b.Loop() {
		NewSolver(Kayles(), false).Wins(Rows(MaxLen))
	}
}

// BenchmarkMisere finds every winning move at the limit of the search.
func BenchmarkMisere(b *testing.B) {
	for _, code := range []string{"0.07", "0.7777", "0.6", "0.7", "0.77777777"} {
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				for range NewSolver(mustGame(b, code), true).WinningMoves(Rows(MaxMiserePins)) {
				}
			}
		})
	}
}
