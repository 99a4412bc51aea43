package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
)

// maxItems is the most parts that a form may have.
const maxItems = 12

// A Form is a task made of parts that are each answered by a choice or a
// number, and marked as a whole. Many kinds are forms, and share one widget.
type Form struct {
	// Task says what to do.
	Task string
	// Figure is a picture that all the items share.
	Figure Figure
	Items  []Item

	subject, question string
	// hints are the early rungs. The last one, an item's answer, is added to them.
	hints []string
}

// An Item is a part of a form, with its answer.
type Item struct {
	Part
	// Answer is the right option, or a whole number in digits.
	Answer string
	// Why gives the reason for the answer, in a sentence or two.
	Why string
	// nudge points at a wrong answer without correcting it. If it is nil or returns "", Why is used.
	nudge func(given string) string
}

// A Verdict is the mark for a whole attempt.
type Verdict struct {
	// Complete is false if the attempt could not be marked, which costs the learner nothing.
	Complete, Right bool
	Message         string
}

// Letter labels the item at index i: A, B, C.
func Letter(i int) string { return string(rune('A' + i%26)) }

// Judge marks one answer for each item. It counts the right ones, and takes up only the first wrong one.
func (f *Form) Judge(answers []string) Verdict {
	verdict, _ := f.Mark(answers)
	return verdict
}

// Mark is Judge that also returns the item that the message is about, or -1.
func (f *Form) Mark(answers []string) (Verdict, int) {
	wrong, first, given := 0, 0, ""
	for i, item := range f.Items {
		answer := ""
		if i < len(answers) {
			answer = strings.TrimSpace(answers[i])
		}
		name := words.If(len(f.Items) > 1, Letter(i), "this")
		if answer == "" {
			return Verdict{Message: "Give an answer for " + name + " first."}, i
		}
		if len(item.Options) == 0 {
			n, err := strconv.Atoi(strings.ReplaceAll(answer, ",", ""))
			if err != nil {
				return Verdict{Message: "The answer for " + name + " is a whole number, in digits. " + words.Quote(answer) + " is not one."}, i
			}
			answer = strconv.Itoa(n)
		}
		if answer != item.Answer {
			if wrong++; wrong == 1 {
				first, given = i, answer
			}
		}
	}
	if wrong == 0 {
		return Verdict{true, true, words.If(len(f.Items) > 1, "All "+strconv.Itoa(len(f.Items))+" are right.", "That is right.")}, -1
	}
	return Verdict{Complete: true, Message: f.refute(wrong, first, given)}, first
}

func (f *Form) refute(wrong, first int, given string) string {
	item, reason := f.Items[first], ""
	if item.nudge != nil {
		reason = item.nudge(given)
	}
	if reason == "" {
		reason = item.Why
	}
	if len(f.Items) == 1 {
		return "Not yet. " + reason
	}
	right := len(f.Items) - wrong
	return "Not yet: " + strconv.Itoa(right) + " of " + strconv.Itoa(len(f.Items)) + " " + words.Plural(right, "is/are") + " right. Look again at " + Letter(first) + ". " + reason
}

// Subject implements Task.
func (f *Form) Subject() string { return f.subject }

// Question implements Task.
func (f *Form) Question() string { return f.question }

// Hints implements Task.
func (f *Form) Hints() []string { return f.HintsFor(nil) }

// HintsFor ends the ladder with the first item that answers does not yet have right.
func (f *Form) HintsFor(answers []string) []string {
	i := 0
	for i < len(answers) && i < len(f.Items)-1 && answers[i] == f.Items[i].Answer {
		i++
	}
	return append(f.hints[:len(f.hints):len(f.hints)], f.answer(i)+" "+f.Items[i].Why)
}

func (f *Form) answer(i int) string {
	return words.If(len(f.Items) > 1, Letter(i)+": ", "") + words.Sentence(f.Items[i].Answer)
}

// Solution implements Task.
func (f *Form) Solution() string {
	var parts []string
	for i := range f.Items {
		parts = append(parts, f.answer(i))
	}
	if len(parts) == 1 {
		parts = append(parts, f.Items[0].Why)
	}
	return strings.Join(parts, " ")
}

// Sheet implements Task.
func (f *Form) Sheet() Sheet {
	sheet := Sheet{Task: f.Task}
	for _, item := range f.Items {
		sheet.Parts = append(sheet.Parts, item.Part)
	}
	if f.Figure.Myles != "" {
		sheet.Parts[0].Figure = f.Figure
	}
	return sheet
}

// Luck implements Task. A written number counts as a guess among ten.
func (f *Form) Luck() float64 {
	chance := 1.0
	for _, item := range f.Items {
		if len(item.Options) == 0 {
			chance /= 10
		} else {
			chance /= float64(len(item.Options))
		}
	}
	return chance
}
