package myles

import (
	"bytes"
	"flag"
	"fmt"
	"go/format"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/club-kayles/kayles/engine/chance"
)

var trainingGames = flag.Int("train", 0, "learn the network afresh from this many games, and rewrite weights.go")

// TestTrain is the program that wrote weights.go. It lives here because it
// needs the package's insides. The network starts from noise, plays, and
// is pulled towards its own later opinion of each position: TD(λ) with replay.
func TestTrain(t *testing.T) {
	if *trainingGames == 0 {
		t.Skip("runs only with -train")
	}
	const gamesPerRound, replays, memory = 50, 8, 150_000
	source := chance.New(1)
	student := newStudent(&source)
	var examples []example
	for played := 0; played < *trainingGames; played += gamesPerRound {
		s := searcher{network: student.weights().pack()}
		before := len(examples)
		for range gamesPerRound {
			examples = append(examples, practise(&s, &source)...)
		}
		fresh := len(examples) - before
		examples = examples[max(len(examples)-memory, 0):]
		left := 1 - float64(played)/float64(*trainingGames)
		for range replays * fresh {
			student.learn(&examples[source.Below(len(examples))], float32(0.0003+0.012*left*left))
		}
	}
	must(t, os.WriteFile("weights.go", student.weights().source(t), 0o644))
}

// An example is a position after a turn, and the chance that its player should be given.
type example struct {
	features featureList
	target   float32
}

// practise plays one game. Against itself alone the network learns that White
// is lost from the standard start, and stops trying; so the opponents vary.
func practise(s *searcher, source *chance.Source) []example {
	start := [...]Start{Standard, Standard, Standard, Standard, Apart, Short}[source.Below(6)]
	p := start.Position(Rules{SixAnyTime: source.Below(8) == 0, EnterFirst: source.Below(8) == 0})
	players := [2]Player{Top, Top}
	players[source.Below(2)] = [...]Player{Top, Top, Middle, Middle, Middle, Middle, PipCounter, PipCounter, Easy, Random}[source.Below(10)]
	other := thinker{whim: chance.New(source.Uint64())}
	var steps [2][]practiceStep
	for !p.over() {
		mover := p.mover
		p.roll(throw(source))
		if players[mover] != Top {
			other.take(players[mover], &p)
			continue
		}
		best, score := s.bestEnd(&p)
		step := practiceStep{opinion: float32(chanceOf(score)) / certain, explored: source.Below(20) == 0}
		if step.explored {
			other.take(Easy, &p)
		} else {
			p = best
		}
		step.features.read(&p, mover)
		steps[mover] = append(steps[mover], step)
	}
	winner, _ := p.Winner()
	return append(lessons(steps[winner], 1), lessons(steps[winner.Other()], 0)...)
}

type practiceStep struct {
	features featureList
	opinion  float32 // of the best turn, whether or not it was played
	explored bool    // another turn was played, to see what follows
}

// lessons works back from one side's result to a target for each of its turns.
func lessons(steps []practiceStep, result float32) []example {
	const lambda = 0.6
	var examples []example
	for _, step := range slices.Backward(steps) {
		examples = append(examples, example{step.features, result})
		if step.explored {
			result = step.opinion
		} else {
			result = step.opinion + lambda*(result-step.opinion)
		}
	}
	return examples
}

// A student is the network in floating point.
type student struct {
	input  [inputCount][hidden]float32
	output [hidden + 1]float32
}

func newStudent(source *chance.Source) *student {
	noise := func() float32 { return float32(source.Below(2001)-1000) / 1000 }
	var s student
	for h := range hidden {
		for i := range s.input {
			s.input[i][h] = 0.02 + 0.1*noise()
		}
		s.output[h] = 0.3 * noise()
	}
	return &s
}

// scale brings the inputs that are amounts to about the size of the others.
func scale(input int) float32 {
	switch input % inputsOfSide {
	case inPips:
		return 1.0 / 32
	case inRisk:
		return 1.0 / 20
	case inMenAmount, inMovesShut, inBuried:
		return 1.0 / 8
	}
	return 1
}

// learn takes one step down the gradient of the cross-entropy.
func (s *student) learn(e *example, rate float32) {
	features := e.features.items[:e.features.n]
	var sums, steps [hidden]float32
	for _, f := range features {
		x, row := float32(f.amount)*scale(int(f.input)), &s.input[f.input]
		for h := range sums {
			sums[h] += x * row[h]
		}
	}
	logOdds := s.output[hidden]
	for h, sum := range sums {
		logOdds += s.output[h] * max(sum, 0)
	}
	step := rate * (e.target - float32(1/(1+math.Exp(float64(-logOdds)))))
	s.output[hidden] += step
	for h, sum := range sums {
		if sum > 0 {
			steps[h] = step * s.output[h]
			s.output[h] += step * sum
		}
	}
	for _, f := range features {
		x, row := float32(f.amount)*scale(int(f.input)), &s.input[f.input]
		for h := range steps {
			row[h] += x * steps[h]
		}
	}
}

func (s *student) weights() *weights {
	fixed := func(x float32) int16 { return int16(math.Round(float64(x * unit))) }
	var w weights
	for i := range s.input {
		for h, x := range s.input[i] {
			w.input[i][h] = fixed(x * scale(i))
		}
	}
	for h, x := range s.output {
		w.output[h] = fixed(x)
	}
	return &w
}

func (w *weights) source(t *testing.T) []byte {
	list := func(row []int16) string { return strings.ReplaceAll(strings.Trim(fmt.Sprint(row), "[]"), " ", ", ") }
	var text bytes.Buffer
	fmt.Fprintf(&text, "// Code generated by go test -run TestTrain -train %d. DO NOT EDIT.\n\n", *trainingGames)
	text.WriteString("package myles\n\nvar learntWeights = weights{\ninput: [inputCount][hidden]int16{\n")
	for i := range w.input {
		fmt.Fprintf(&text, "{%s},\n", list(w.input[i][:]))
	}
	fmt.Fprintf(&text, "},\noutput: [hidden + 1]int16{%s},\n}\n", list(w.output[:]))
	source, err := format.Source(text.Bytes())
	must(t, err)
	return source
}
