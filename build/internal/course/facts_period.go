package course

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
)

// A sequence is a game's values with their proved period.
type sequence struct {
	*octal.Table
	period octal.Period
	proved bool
}

// onSequence makes a fact out of a question about a game's period.
func onSequence(ask func(sequence) answer) func(question) answer {
	return func(q question) answer {
		game := q.game()
		if typed := q.Text("position"); typed != "" { // {{period dawson}}
			var err error
			if game, err = octal.ParseGame(typed); err != nil {
				q.Fail("position", err.Error())
			}
		}
		if q.Failed() {
			return answer{}
		}
		s := q.engine.sequence(game)
		if !s.proved {
			q.FailLine(0, "no period of "+game.Name()+" could be proved quickly; the command \"kayles values\" looks further")
			return answer{}
		}
		return ask(s)
	}
}

func (s sequence) length() answer { return numberAnswer("the period", s.period.Length) }

func (s sequence) start() answer { return numberAnswer("the start of the period", s.period.From) }

// exceptionRows returns the rows whose values break the final pattern.
func (s sequence) exceptionRows() []int {
	var rows []int
	length := s.period.Length
	for n := range s.period.From {
		if settled := n + (s.period.From-n+length-1)/length*length; s.Value(n) != s.Value(settled) {
			rows = append(rows, n)
		}
	}
	return rows
}

func (s sequence) exceptions() answer {
	rows := s.exceptionRows()
	return listAnswer("the exceptions", rows, cmp.Or(words.List(words.Digits(rows), "and"), "none"))
}

func (s sequence) exceptionCount() answer {
	return numberAnswer("the number of exceptions", len(s.exceptionRows()))
}

func askValues(q question) answer {
	game := q.game()
	last, err := strconv.Atoi(q.Text("position"))
	if err != nil || last < 0 || last > maxListedPins {
		q.Fail("position", "give the longest row to list, from 0 to "+words.Number(maxListedPins)+", as in {{values 7}}")
	}
	if q.Failed() {
		return answer{}
	}
	table, values := octal.NewTable(game), make([]int, last+1)
	for n := range values {
		values[n] = table.Value(n)
	}
	return listAnswer("the values", values, strings.Join(words.Digits(values), ", "))
}
