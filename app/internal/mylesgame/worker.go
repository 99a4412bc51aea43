package mylesgame

import (
	"strings"

	"github.com/club-kayles/kayles/app/internal/ui"
	"github.com/club-kayles/kayles/engine/myles"
	"github.com/club-kayles/kayles/internal/words"
)

// Job is the name of the job that Work does.
const Job = "myles-game"

// The worker's tasks.
const (
	taskSearch = "search"
	taskHint   = "hint"
	taskReview = "review"
)

func (g *game) run(task, input string) []ui.Effect {
	g.task = task
	return []ui.Effect{ui.Run(Job, task+"\n"+input)}
}

// Work takes a task's name and, on the next lines, a link for a review, or else the rules and a position.
func Work(input string, report func(string)) (string, error) {
	task, input, _ := strings.Cut(input, "\n")
	if task == taskReview {
		return writeReview(input, report)
	}
	names, position, _ := strings.Cut(input, "\n")
	rules, _ := myles.ParseRules(names)
	p, err := myles.ParsePosition(position, rules)
	switch {
	case err != nil:
		return "", err
	case task == taskHint:
		return writeHint(p)
	}
	return p.Search(myles.TopNodes).String(), nil
}

func (g *game) finishTask(a ui.Action) []ui.Effect {
	task := g.task
	g.task = ""
	switch {
	case task == "":
	case task == taskSearch:
		t, err := g.now().ParseTurn(a.Text)
		if err == nil {
			return g.saved(g.finishTurn(t))
		}
		// Without its worker the top level must still move, and cannot take long.
		effects := g.finishTurn(g.now().Search(0))
		g.status.Text = "The computer could not look ahead this time. " + g.status.Text
		return g.saved(effects)
	case a.Verb == "failed":
		g.status.Say(ui.Bad, words.Sentence(a.Text))
	case task == taskHint:
		g.readHint(a.Text)
	default:
		g.readReview(a.Text)
	}
	return nil
}
