package myles

import (
	"errors"
	"math/bits"
	"strconv"
)

// A Move takes one man forward by one die, or by the 6.
type Move struct {
	From, To int  // Bar, a point, or Off
	Pips     int  // the die used; more than To-From if the man bears off with pips to spare
	Hit      bool // a lone opposing man on To goes to the bar
}

// The reasons why a move is refused. Errors match them under errors.Is, and
// read as sentences that can be shown to a player.
var (
	ErrOver       = errors.New("the game is over")
	ErrNotRolled  = errors.New("the dice are not rolled")
	ErrNoMan      = errors.New("no man to move")
	ErrNoDie      = errors.New("no such die")
	ErrSixLast    = errors.New("the 6 comes last")
	ErrEnterFirst = errors.New("men on the bar enter first")
	ErrClosed     = errors.New("the point is closed")
	ErrMustMove   = errors.New("a player who can move must")
)

type refusal struct {
	reason   error
	sentence string
}

func (r refusal) Error() string { return r.sentence }
func (r refusal) Unwrap() error { return r.reason }

// Roll returns the position once the mover has rolled a and b.
func (p Position) Roll(a, b int) (Position, error) {
	switch {
	case p.over():
		return p, p.ready()
	case p.rolled():
		return p, refusal{ErrMustMove, p.mover.String() + " has already rolled."}
	case min(a, b) < 1 || max(a, b) > 6:
		return p, refusal{ErrNoDie, "A die shows 1 to 6."}
	}
	p.roll(a, b)
	return p, nil
}

// Moves lists the legal moves by starting place, then by pips. It is empty
// before the roll, after the game, and when the mover must pass.
func (p Position) Moves() []Move {
	var moves []Move
	for from := range Off {
		for pips := 1; pips <= 6; pips++ {
			if p.holds(pips) && p.sources(pips)>>from&1 != 0 {
				moves = append(moves, p.describe(from, pips))
			}
		}
	}
	return moves
}

// MustPass reports whether the mover has something left to play and no way to play it.
func (p Position) MustPass() bool { return p.rolled() && len(p.Moves()) == 0 }

// MoveBy returns the move of the man on from by pips, or says why there is none.
func (p Position) MoveBy(from, pips int) (Move, error) {
	if err := p.ready(); err != nil {
		return Move{}, err
	}
	mover, other := p.mover.String(), p.mover.Other().String()
	reason := ErrNoMan
	var sentence string
	switch {
	case from >= Off || p.Count(p.mover, from) == 0:
		sentence = mover + " has no man on " + placeName(from) + "."
	case p.tops[p.mover]>>from&1 == 0:
		sentence = "Only the top man on " + placeName(from) + " can move, and he is " + other + "'s."
	case pips < 1:
		reason, sentence = ErrNoDie, "Men only move forwards, towards point 24."
	case pips == 6 && p.six && !p.holds(6):
		reason, sentence = ErrSixLast, "The 6 comes last: play both dice first."
	case !p.holds(pips):
		reason, sentence = ErrNoDie, "That is a move of "+strconv.Itoa(pips)+", and no die left shows "+strconv.Itoa(pips)+"."
	case p.rules.EnterFirst && p.bar[p.mover] > 0 && from != Bar:
		reason, sentence = ErrEnterFirst, mover+" has a man on the bar, who must enter first."
	case p.Closed(p.mover, from+pips):
		reason, sentence = ErrClosed, "Point "+strconv.Itoa(from+pips)+" is closed: it holds "+
			strconv.Itoa(p.stacks[from+pips].height())+" men and the top one is "+other+"'s."
	default:
		return p.describe(from, pips), nil
	}
	return Move{}, refusal{reason, sentence}
}

// MoveTo returns the move from one place to another, or says why there is
// none. To bear off it uses the smallest die that is large enough.
func (p Position) MoveTo(from, to int) (Move, error) {
	if to == Off {
		for pips := max(Off-from, 1); pips <= 6; pips++ {
			if p.holds(pips) {
				return p.MoveBy(from, pips)
			}
		}
	}
	return p.MoveBy(from, to-from)
}

// Play returns the position after the man on m.From moves by m.Pips. When
// nothing is left to play, the turn goes to the opponent. If what is left is
// blocked, it does not: call [Position.Pass].
func (p Position) Play(m Move) (Position, error) {
	if _, err := p.MoveBy(m.From, m.Pips); err != nil {
		return p, err
	}
	p.play(m.From, m.Pips)
	return p, nil
}

// Pass gives up the rest of the turn. Only a player who cannot move may pass.
func (p Position) Pass() (Position, error) {
	if err := p.ready(); err != nil {
		return p, err
	}
	if moves := p.Moves(); len(moves) > 0 {
		return p, refusal{ErrMustMove, p.mover.String() + " can still move, and so must: " + moves[0].String() + " is one way."}
	}
	p.endTurn()
	return p, nil
}

// ready says why there is no turn to play, if there is none.
func (p *Position) ready() error {
	if winner, over := p.Winner(); over {
		return refusal{ErrOver, "The game is over: " + winner.String() + " has borne off every man."}
	}
	if !p.rolled() {
		return refusal{ErrNotRolled, p.mover.String() + " has not rolled yet."}
	}
	return nil
}

func (p *Position) roll(a, b int) { p.dice, p.six = [2]uint8{uint8(a), uint8(b)}, true }

func (p *Position) endTurn() { p.dice, p.six, p.mover = [2]uint8{}, false, p.mover.Other() }

// playable returns the different numbers the mover may use next, padded with zeros.
func (p *Position) playable() (a, b, six int) {
	a, b = int(p.dice[0]), int(p.dice[1])
	if p.six && (a == 0 || p.rules.SixAnyTime && a != 6 && b != 6) {
		six = 6
	}
	if b == a {
		b = 0
	}
	return a, b, six
}

func (p *Position) holds(pips int) bool {
	a, b, six := p.playable()
	return pips != 0 && (pips == a || pips == b || pips == six)
}

// sources returns the places from which the mover can go pips forward.
func (p *Position) sources(pips int) uint32 {
	if pips == 0 {
		return 0
	}
	from := p.tops[p.mover&1]
	if p.rules.EnterFirst && from&1 != 0 {
		from = 1
	}
	return from &^ (p.walls(p.mover.Other()) >> (pips & 7))
}

func (p *Position) describe(from, pips int) Move {
	return Move{from, min(from+pips, Off), pips, p.hits(from + pips)}
}

func (p *Position) hits(to int) bool { return p.lone(p.mover.Other())>>(to&31)&1 != 0 }

// play makes a move that is known to be legal.
func (p *Position) play(from, pips int) {
	p.lift(p.mover, from)
	if to := from + pips; to < Off {
		if p.hits(to) {
			p.lift(p.mover.Other(), to)
			p.put(p.mover.Other(), Bar)
		}
		p.put(p.mover, to)
	}
	switch uint8(pips) {
	case p.dice[0]:
		p.dice = [2]uint8{p.dice[1]}
	case p.dice[1]:
		p.dice[1] = 0
	default:
		p.six = false
	}
	if !p.rolled() || p.men[p.mover&1] == 0 {
		p.endTurn()
	}
}

// lowest returns the first place in a set that is not empty.
func lowest(places uint32) int { return bits.TrailingZeros32(places) }

func placeName(place int) string {
	if place == Bar {
		return "the bar"
	}
	return "point " + strconv.Itoa(place)
}
