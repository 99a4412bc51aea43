// Package pupil lists what goes into the pupils' wasm.
package pupil

import (
	"github.com/club-kayles/kayles/app/internal/assignment"
	"github.com/club-kayles/kayles/app/internal/keeping"
	"github.com/club-kayles/kayles/app/internal/kinds"
	"github.com/club-kayles/kayles/app/internal/mylesgame"
	"github.com/club-kayles/kayles/app/internal/periods"
	"github.com/club-kayles/kayles/app/internal/play"
	"github.com/club-kayles/kayles/app/internal/practice"
	"github.com/club-kayles/kayles/app/internal/race"
	"github.com/club-kayles/kayles/app/internal/theory"
	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/puzzles"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// Exhibits are the widgets, other than puzzles, that a lesson may hold as blocks.
func Exhibits() []ui.Maker {
	return []ui.Maker{
		// Playing Kayles.
		{Name: "board", Make: play.Friendly},

		// Values.
		{Name: "pairs", Make: theory.Pairs},

		// Periods.
		{Name: "fold", Make: periods.Exhibit},

		// Misère play and programs.
		{Name: "solvers", Make: theory.Solvers},

		// Myles.
		{Name: "myles-trial", Make: race.Trial},
	}
}

// pages are the widgets that belong to a built-in page.
func pages() []ui.Maker {
	return []ui.Maker{
		// Play and practice.
		{Name: "play", Make: func(r *spec.Reader) ui.Widget { return play.Page(r, kinds.Open) }},
		{Name: "practice", Make: practice.New},

		// The lab.
		{Name: "lab", Make: periods.Lab},

		// Myles.
		{Name: "myles-game", Make: mylesgame.New},

		// Progress and homework.
		{Name: "word", Make: keeping.Word},
		{Name: "progress", Make: keeping.Desk},
		{Name: "homework", Make: assignment.New},
	}
}

func jobs() []ui.Job {
	return []ui.Job{
		// Play and practice.
		{Name: play.JobName, Run: play.Job()},
		{Name: practice.DealJob, Run: practice.Deal},

		// Periods.
		{Name: periods.ProveJob, Run: periods.Prove},
		{Name: periods.TabulateJob, Run: periods.Tabulate},

		// Misère play and programs.
		{Name: theory.SolversJob, Run: theory.CountVisits},

		// Myles.
		{Name: race.TrialJobName, Run: race.TrialJob},
		{Name: mylesgame.Job, Run: mylesgame.Work},
	}
}

// Program returns every widget and job.
func Program() ui.Program {
	widgets := append(Exhibits(), pages()...)
	return ui.Program{Widgets: append(widgets, ui.Maker{Name: "puzzle", Make: puzzle}), Jobs: jobs()}
}

func puzzle(r *spec.Reader) ui.Widget {
	if p := puzzles.Read(r); p != nil {
		return kinds.Open(p)
	}
	return nil
}
