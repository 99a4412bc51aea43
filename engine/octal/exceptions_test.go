package octal_test

import (
	"slices"
	"testing"

	"github.com/club-kayles/kayles/engine/octal"
)

func TestKaylesHasFourteenExceptions(t *testing.T) {
	table := octal.NewTable(octal.Kayles())
	if table.Prove(100, nil); table.Exceptions() != nil {
		t.Errorf("before any proof: have %v", table.Exceptions())
	}
	table.Prove(1000, nil)
	want := []int{0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57, 70} // OEIS A002186
	if have := table.Exceptions(); !slices.Equal(have, want) {
		t.Errorf("have %v, want %v", have, want)
	}
}

func TestSettledRowsKeepTheirColumn(t *testing.T) {
	for n, want := range map[int]int{0: 72, 11: 71, 70: 82, 71: 71, 82: 82, 83: 71, 1000: 76} {
		if have := (octal.Period{Length: 12, From: 71}).Settled(n); have != want {
			t.Errorf("row %d: have %d, want %d", n, have, want)
		}
	}
}
