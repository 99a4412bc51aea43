package app_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/club-kayles/kayles/app/internal/uitest"
)

var solutionsFile = flag.String("solutions", "", "write the steps that solve each puzzle to this file")

// The browser tests replay these steps by keyboard. They cannot import this package's players, so they run this.
func TestWriteSolutions(t *testing.T) {
	if *solutionsFile == "" {
		t.Skip("the browser tests run this, with -solutions")
	}
	type solution struct {
		ID, Kind string
		Steps    []uitest.Step
	}
	all := map[string][]solution{}
	for name, list := range lessons(t) {
		for _, p := range list {
			d, c := open(t, p.Spec)
			d.Record = true
			if play(t, d, c.Puzzle, true); !c.Solved() {
				t.Errorf("%s was not solved", p.ID)
			}
			slug := name[len("00-") : len(name)-len(".md")]
			all[slug] = append(all[slug], solution{p.ID, p.Kind, d.Steps})
		}
	}
	text, err := json.Marshal(all)
	if err == nil {
		err = os.WriteFile(*solutionsFile, text, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
