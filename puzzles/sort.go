package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readSort reads statements to sort under headings. Its answers are the
// author's own, so it is for questions that no engine can settle, such as history.
func readSort(r *spec.Reader) Task {
	const mostOptions = 5
	f := &Form{
		Task:     words.Curl(r.Text("task")),
		question: "Which is which?",
		hints:    []string{"Read the text above again. What does it really say?"},
	}
	options, items := prose(r.All("option")), prose(r.All("item"))
	answers, reasons := prose(r.All("answer")), prose(r.All("because"))
	r.Seal("answer")
	r.Seal("because")
	if f.Task == "" {
		f.Task = "Choose one answer for each."
	}
	switch {
	case len(options) < 2 || len(options) > mostOptions:
		r.Fail("option", `this puzzle needs 2 to 5 lines "option: …", one for each possible answer`)
	case len(items) == 0 || len(items) > maxItems:
		r.Fail("item", `this puzzle needs 1 to 12 lines "item: …"`)
	case len(answers) != len(items) || len(reasons) != len(items):
		r.Fail("item", `each "item" needs one "answer" and one "because"; there are `+
			words.Count(len(items), "item")+", "+words.Count(len(answers), "answer")+" and "+words.Count(len(reasons), "reason"))
	default:
		for i, prompt := range items {
			item := Item{Part: Part{Prompt: prompt, Options: options}, Why: reasons[i]}
			for j, option := range options {
				if strings.EqualFold(option, answers[i]) {
					item.Answer = option
					r.RespellNth("answer", i, r.All("option")[j])
				}
			}
			if item.Answer == "" {
				r.FailNth("answer", i, words.Quote(answers[i])+" is not one of the options; "+words.Suggest(answers[i], options))
			}
			f.Items = append(f.Items, item)
		}
	}
	f.subject = strconv.Itoa(len(items))
	return f
}
