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
		{Name: "board", Make: play.Friendly},
		{Name: "pairs", Make: theory.Pairs},
		{Name: "fold", Make: periods.Exhibit},
		{Name: "solvers", Make: theory.Solvers},
		{Name: "myles-trial", Make: race.Trial},
	}
}

// pages are the widgets that belong to a built-in page.
func pages() []ui.Maker {
	return []ui.Maker{
		{Name: "play", Make: func(r *spec.Reader) ui.Widget { return play.Page(r, kinds.Open) }},
		{Name: "practice", Make: practice.New},
		{Name: "lab", Make: periods.Lab},
		{Name: "myles-game", Make: mylesgame.New},
		{Name: "word", Make: keeping.Word},
		{Name: "progress", Make: keeping.Desk},
		{Name: "homework", Make: assignment.New},
	}
}

func jobs() []ui.Job {
	return []ui.Job{
		{Name: play.JobName, Run: play.Job()},
		{Name: practice.DealJob, Run: practice.Deal},
		{Name: periods.ProveJob, Run: periods.Prove},
		{Name: periods.TabulateJob, Run: periods.Tabulate},
		{Name: theory.SolversJob, Run: theory.CountVisits},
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
