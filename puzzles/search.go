package puzzles

import (
	"slices"
	"strconv"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A Search asks for one move that meets a goal (the kind "move"), or for every
// winning move (the kind "moves").
type Search struct {
	Rules Rules
	// Start is the position before the moves that the puzzle says were played. At is the one after.
	Start, At octal.Position
	// Played holds the pins of the last of those moves.
	Played []int
	// All asks for every such move.
	All bool

	twins   bool             // the goal is to leave twins
	avoid   []octal.Position // the goal is to put all of these out of the other player's reach
	byValue bool
}

func readMoves(r *spec.Reader) Task {
	s := readSearch(r)
	s.All = true
	return s
}

func readMove(r *spec.Reader) Task {
	s := readSearch(r)
	s.twins = r.Choice("goal", "win", "twins") == "twins"
	s.avoid = s.Rules.readPositions(r, "avoid", MaxPins)
	if !r.Failed() && len(s.Good()) == 0 {
		r.Fail("position", "no move from "+Describe(s.At)+" "+s.goal()+`, so this puzzle has no answer; "kind: win" suits a lost position`)
	}
	return s
}

func readSearch(r *spec.Reader) *Search {
	s := &Search{Rules: ReadRules(r)}
	s.Start = s.Rules.ReadPosition(r, "position", MaxPins)
	s.At = s.Start
	s.byValue = s.Rules.readMethod(r)
	for i := range r.All("after") {
		if r.Failed() {
			break
		}
		s.Played = ReadPins(r, "after", i, s.Start.Len())
		if m, err := s.Rules.Game.MoveOf(s.At, s.Played); err == nil {
			s.At = s.Rules.After(s.At, m)
		} else if s.Played != nil {
			r.FailNth("after", i, "this move is not legal: "+err.Error())
		}
	}
	if !r.Failed() && !s.Rules.Game.CanMove(s.At) {
		r.Fail("position", "nobody can move from "+Describe(s.At)+", so there is nothing to find")
	}
	return s
}

func (s *Search) goal() string {
	switch {
	case s.twins:
		return "leaves twins"
	case len(s.avoid) > 0:
		var shapes []string
		for _, p := range s.avoid {
			shapes = append(shapes, p.Shape())
		}
		return "stops the other player from making " + words.List(shapes, "or")
	}
	return "wins"
}

// Good lists the moves that meet the goal.
func (s *Search) Good() []octal.Move {
	if !s.twins && len(s.avoid) == 0 {
		return s.Rules.Winning(s.At)
	}
	var good []octal.Move
	for _, m := range s.Rules.Moves(s.At) {
		if why, _ := s.Refute(m); why == "" {
			good = append(good, m)
		}
	}
	return good
}

// Refute says why a legal move misses the goal, with the pins of the reply that
// shows it, if there is one. It returns "" for a move that meets the goal.
func (s *Search) Refute(m octal.Move) (why string, reply []int) {
	left := s.Rules.After(s.At, m)
	why = "Taking " + NameMove(s.At, m) + " leaves " + Describe(left) + ". "
	var answers []octal.Move
	switch {
	case s.twins:
		return words.If(Twins(left), "", why+"That is not twins."), nil
	case len(s.avoid) > 0:
		for _, answer := range s.Rules.Moves(left) {
			for _, p := range s.avoid {
				if s.Rules.After(left, answer).Shape() == p.Shape() {
					answers = append(answers, answer)
				}
			}
		}
	case !s.Rules.Wins(left):
	case !s.Rules.Game.CanMove(left):
		return why + "That was the last move, so it loses.", nil
	default:
		answers = s.Rules.Best(left)
	}
	if len(answers) == 0 {
		return "", nil
	}
	return why + "I answer with " + NameMove(left, answers[0]) + ", leaving you " + Describe(s.Rules.After(left, answers[0])) +
		words.If(len(s.avoid) > 0, ".", ", and I win."), left.PinsOf(answers[0])
}

// Judge marks a list of legal moves as a whole. One move is enough unless All is set.
func (s *Search) Judge(moves []octal.Move) Verdict {
	for _, m := range moves {
		if why, _ := s.Refute(m); why != "" {
			return Verdict{Complete: true, Message: "Not yet. " + why}
		}
	}
	good := s.Good()
	switch {
	case !s.All && len(moves) > 0:
		return Verdict{true, true, "Yes! That leaves " + Describe(s.Rules.After(s.At, moves[0])) + "." +
			words.If(len(good) == 1, " It is the only move that "+s.goal()+".", "")}
	case len(moves) == 0 && len(good) > 0:
		return Verdict{Complete: true, Message: "Not yet. There is a winning move here."}
	case len(good) == 0:
		return Verdict{true, true, "Right: every move can be beaten."}
	}
	for _, m := range good {
		if !slices.Contains(moves, m) {
			return Verdict{Complete: true, Message: "Everything on your list wins, but the list is not complete. Have you looked from both ends?"}
		}
	}
	return Verdict{true, true, words.Plural(len(good), "Yes: that is the only winning move./Yes: those are all "+strconv.Itoa(len(good))+" winning moves.")}
}

// Subject implements Task.
func (s *Search) Subject() string { return s.Rules.String() + "|" + s.At.String() }

// Question implements Task.
func (s *Search) Question() string {
	if s.All {
		return "Find every winning move from " + Describe(s.At) + "."
	}
	return "Find a move that " + s.goal() + "."
}

// Hints implements Task.
func (s *Search) Hints() []string { return s.HintsFor(nil) }

// HintsFor leads to a good move that is not among found.
func (s *Search) HintsFor(found []octal.Move) []string {
	ask := "Take each move in turn. What does it leave, and what is the best answer to that?"
	switch {
	case s.twins:
		ask = "How many pins must be left on each side of your gap?"
	case s.byValue:
		ask = s.Rules.Sum(s.At) + " A winning move makes the total 0."
	}
	for _, m := range s.Good() {
		if !slices.Contains(found, m) {
			return []string{ask, "Think about " + Describe(s.Rules.After(s.At, m)) + ". Can you leave that?", "Try " + NameMove(s.At, m) + "."}
		}
	}
	return []string{ask, words.If(len(found) == 0, "No move wins.", "There is nothing to add. Does every move on your list win?")}
}

// Solution implements Task.
func (s *Search) Solution() string {
	good := s.Good()
	if len(good) == 0 {
		return "No move wins."
	}
	return "Take " + NameMoves(s.At, good, "or") + "."
}

// Sheet implements Task.
func (s *Search) Sheet() Sheet {
	task := words.If(s.All, "List every winning move, or say that there is none.", "Cross out a move that "+s.goal()+".")
	return Sheet{s.Rules.Reminder() + task, []Part{{Figure: Figure{Pins: s.At}}}}
}

// Luck implements Task.
func (s *Search) Luck() float64 {
	moves := s.Rules.Moves(s.At)
	if !s.All {
		return float64(len(s.Good())) / float64(len(moves))
	}
	chance := 1.0
	for range moves {
		chance /= 2
	}
	return chance
}
