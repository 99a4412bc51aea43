package puzzles

import (
	"strconv"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// FirstRow is the shortest row that a strategy is tested on.
const FirstRow = 3

// A Tester asks for a strategy that wins every row of Kayles up to a length (the kind "strategy").
type Tester struct{ LastRow int }

// A Strategy holds one choice for each of StrategyParts, as an index into its options.
type Strategy [4]int

// StrategyParts returns the questions whose answers make a strategy.
func StrategyParts() []Part {
	openings := []string{"the middle one", "the middle two", "the end one", "the end two"}
	return []Part{
		{Prompt: "Open an odd row with", Options: openings},
		{Prompt: "Open an even row with", Options: openings},
		{Prompt: "Then answer by taking", Options: []string{"one pin", "two pins", "the same number", "the other number"}},
		{Prompt: "Take them at", Options: []string{"the mirror image", "the same place in the other row", "the leftmost place"}},
	}
}

func readStrategy(r *spec.Reader) Task {
	const longest = 20
	return &Tester{r.Int("up to", longest, FirstRow+3, longest)}
}

// Judge tries s on each row against every reply. It returns the trials, shortest row first.
func (t *Tester) Judge(s Strategy) (Verdict, []Trial) {
	var trials []Trial
	verdict := Verdict{Complete: true, Right: true}
	for n := FirstRow; n <= t.LastRow; n++ {
		trial := s.Try(n)
		trials = append(trials, trial)
		if trial.Outcome != Wins && verdict.Right {
			verdict.Right = false
			verdict.Message = "Your rule " + words.If(trial.Outcome == Loses, "loses", "asks for an impossible move") +
				" on a row of " + strconv.Itoa(n) + ". " + words.If(trial.Game == nil, trial.Trouble, "Step through the game to see how.")
		}
	}
	if verdict.Right {
		verdict.Message = "Your rule wins every row from " + strconv.Itoa(FirstRow) + " to " + strconv.Itoa(t.LastRow) + ", whatever I do. On " +
			strconv.Itoa(t.LastRow) + " pins that is " + words.Count(trials[len(trials)-1].Games, "different game") + "."
	}
	return verdict, trials
}

// passing lists the strategies that win every row, by trying them all.
func (t *Tester) passing() (good []Strategy, all int) {
	parts := StrategyParts()
	all = 1
	for _, part := range parts {
		all *= len(part.Options)
	}
	for code := range all {
		var s Strategy
		for i, part := range parts {
			s[i], code = code%len(part.Options), code/len(part.Options)
		}
		n := FirstRow
		for n <= t.LastRow && s.Try(n).Outcome == Wins {
			n++
		}
		if n > t.LastRow {
			good = append(good, s)
		}
	}
	return good, all
}

// Subject implements Task.
func (t *Tester) Subject() string { return "0.77|" + strconv.Itoa(t.LastRow) }

// Question implements Task.
func (t *Tester) Question() string {
	return "Can you build a rule that wins every row up to " + strconv.Itoa(t.LastRow) + "?"
}

// Hints implements Task.
func (t *Tester) Hints() []string {
	return []string{
		"What would you like to leave after your first move? How do you keep it that way?",
		"Think of a row of 5, then of 6. Which opening leaves two equal rows?",
		t.Solution(),
	}
}

// Solution implements Task.
func (t *Tester) Solution() string {
	good, _ := t.passing()
	text := ""
	for i, part := range StrategyParts() {
		text += words.If(i > 0, " ", "") + part.Prompt + " " + part.Options[good[0][i]]
		if other := good[len(good)-1][i]; other != good[0][i] {
			text += ", or " + part.Options[other]
		}
		text += "."
	}
	return text
}

// Sheet implements Task.
func (t *Tester) Sheet() Sheet {
	return Sheet{"Circle one choice in each line. Test your rule against a partner on rows of 5 and 6.", StrategyParts()}
}

// Luck implements Task.
func (t *Tester) Luck() float64 {
	good, all := t.passing()
	return float64(len(good)) / float64(all)
}
