package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readValue reads "What is this position worth?", for rows so long that only the period can say.
func readValue(r *spec.Reader) Task {
	const most = 1_000_000_000_000
	rules := readNormalRules(r)
	table, period := proveQuickly(r, 0, rules.Game)
	length := strconv.Itoa(period.Length)
	f := &Form{
		Task:     rules.Reminder() + "Give the value of each position.",
		subject:  rules.String(),
		question: "What is each position worth?",
		hints: []string{
			"Which column of the folded values does each row fall in? Is it long enough for the pattern to have settled?",
			"Divide each length by " + length + " and keep the remainder. Look up a row shorter than " + strconv.Itoa(period.From) + " by itself. Add values without carrying.",
		},
	}
	if r.Failed() {
		r.All("position")
		return f
	}
	for i, p := range rules.readRounds(r, most) {
		if p.IsRing() || len(p.Sizes()) > maxItems {
			r.FailNth("position", i, "this puzzle takes up to 12 rows, and no ring")
			continue
		}
		var facts []string
		byPattern := 0
		for _, n := range p.Sizes() {
			settled := period.Settled(n)
			byPattern ^= table.Value(settled)
			facts = append(facts, words.If(settled < n, "G("+words.Number(n)+") = "+valueOf(table, settled), valueOf(table, n)))
		}
		value := strconv.Itoa(rules.Solver.Value(p))
		f.subject += "|" + p.String()
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: words.Capital(Describe(p))},
			Answer: value,
			Why:    strings.Join(facts, "; ") + words.If(len(facts) > 1, "; their nim-sum is "+value+".", "."),
			nudge: func(given string) string {
				if given == strconv.Itoa(byPattern) {
					return "That is what the pattern says, but there is an exception here."
				}
				return "What remainder does " + words.If(len(facts) > 1, "each row", "it") + " leave when you divide by " + length + "?" +
					words.If(len(facts) > 1, " Find the values, then add them without carrying.", "")
			},
		})
	}
	return f
}
