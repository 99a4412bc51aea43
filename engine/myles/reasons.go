package myles

import (
	"math/bits"
	"strconv"
)

// Reasons says what t does that some other turn in p does not, most telling
// first, in clauses such as "it hits the lone man on 16". Each is a fact worked
// out from the board. There may be none.
func (p Position) Reasons(t Turn) []string { return p.reasonsOver(t, p.Turns()) }

// reasonsOver says what t does that one of turns, which include it, does not.
func (p Position) reasonsOver(t Turn, turns []Turn) []string {
	end, err := p.PlayTurn(t)
	if err != nil {
		return nil
	}
	if end.over() {
		return []string{"it wins the game"}
	}
	if len(turns) == 1 {
		return []string{"there is no other way to play the turn"}
	}
	have := p.meritsOf(t)
	least := have
	for _, other := range turns {
		for i, amount := range p.meritsOf(other).amounts {
			least.amounts[i] = min(least.amounts[i], amount)
		}
	}
	var reasons []string
	for merit, amount := range have.amounts {
		if amount > least.amounts[merit] {
			if clause := have.clause(merit, &end); clause != "" {
				reasons = append(reasons, clause)
			}
		}
	}
	return reasons
}

// The things that a turn can do well.
const (
	meritHits = iota
	meritKeepsPin
	meritCovers
	meritKeepsWall
	meritPassesWall
	meritSafe
	meritPlaysAll
	meritCloses
	meritEnters
	meritBearsOff
	meritWastesNothing
	meritCount
)

// merits holds how much of each a turn has, and the points concerned.
type merits struct {
	amounts [meritCount]int
	points  [meritCount]uint32
}

func (p *Position) meritsOf(t Turn) (m merits) {
	us, them, end := p.mover, p.mover.Other(), *p
	theirWall := longestWall(p.walls(them), p.tops[us])
	for _, move := range t {
		end.play(move.From, move.Pips)
		if move.Hit {
			m.points[meritHits] |= 1 << move.To
		}
		if move.From < lowest(theirWall) && move.To >= bits.Len32(theirWall) && theirWall != 0 {
			m.points[meritPassesWall] = theirWall
		}
		m.amounts[meritWastesNothing] -= move.From + move.Pips - move.To
	}
	m.points[meritCovers] = p.lone(us) & end.walls(us)
	m.points[meritCloses] = end.walls(us) &^ p.tops[us]
	if wall := longestWall(p.walls(us), end.tops[them]); end.walls(us)&wall == wall {
		m.points[meritKeepsWall] = wall
	}
	for point := 1; point < Off; point++ {
		if (p.tops[us]&end.tops[us])>>point&1 != 0 && end.stacks[point].count(them) > 0 {
			m.points[meritKeepsPin] |= 1 << point
		}
	}
	for merit, points := range m.points {
		m.amounts[merit] += bits.OnesCount32(points)
	}
	m.amounts[meritSafe] = -end.risk(us)
	m.amounts[meritPlaysAll] = len(t)
	m.amounts[meritEnters] = int(p.bar[us] - end.bar[us])
	m.amounts[meritBearsOff] = int(p.men[us] - end.men[us])
	return m
}

// longestWall returns the longest run of three or more closed points that has
// one of the runners behind it.
func longestWall(closed, runners uint32) (wall uint32) {
	for closed != 0 {
		run := closed &^ (closed + closed&-closed)
		if bits.OnesCount32(run) > max(2, bits.OnesCount32(wall)) && lowest(runners) < lowest(run) {
			wall = run
		}
		closed &^= run
	}
	return wall
}

// clause words a merit of the turn that led to end, or returns "" if it is too slight to mention.
func (m *merits) clause(merit int, end *Position) string {
	amount, points := m.amounts[merit], m.points[merit]
	span := strconv.Itoa(lowest(points)) + " to " + strconv.Itoa(bits.Len32(points)-1)
	switch merit {
	case meritHits:
		return "it hits the lone " + manOrMen(amount) + " on " + listPoints(points)
	case meritKeepsPin:
		return "it keeps " + end.mover.String() + " trapped underneath on " + listPoints(points)
	case meritCovers:
		return "it covers the lone " + manOrMen(amount) + " on " + listPoints(points)
	case meritKeepsWall:
		return "it keeps the wall from " + span
	case meritPassesWall:
		return "it gets a man past the wall from " + span
	case meritCloses:
		return "it closes " + listPoints(points)
	case meritEnters:
		return "it enters from the bar"
	case meritBearsOff:
		return "it bears off " + strconv.Itoa(amount) + " " + manOrMen(amount)
	case meritSafe:
		if end.AnyHittingRolls() == 0 {
			return "it leaves no man that can be hit"
		}
	case meritPlaysAll:
		if amount == 3 {
			return "it plays both dice and the 6"
		}
	case meritWastesNothing:
		if amount == 0 {
			return "it wastes no pips"
		}
	}
	return ""
}

func manOrMen(n int) string {
	if n == 1 {
		return "man"
	}
	return "men"
}

func listPoints(points uint32) string {
	var names []string
	for ; points != 0; points &= points - 1 {
		names = append(names, strconv.Itoa(lowest(points)))
	}
	return list(names)
}

// list joins items as "a, b and c".
func list(items []string) (text string) {
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			text += " and "
		default:
			text += ", "
		}
		text += item
	}
	return text
}
