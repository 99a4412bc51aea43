package myles

import "math/bits"

// Rolls is a set of the 36 ways in which two dice can fall.
type Rolls uint64

// Has reports whether the roll of a and then b is in the set.
func (r Rolls) Has(a, b int) bool { return min(a, b) >= 1 && max(a, b) <= 6 && r&rollOf(a, b) != 0 }

// Count returns how many of the 36 rolls are in the set.
func (r Rolls) Count() int { return bits.OnesCount64(uint64(r)) }

func rollOf(a, b int) Rolls { return 1 << (6*(a-1) + b - 1) }

// HittingRolls returns exactly the rolls with which the mover can hit the man
// on a point, by any order of the dice and the 6. Any dice in p are ignored.
func (p Position) HittingRolls(point int) Rolls {
	victim := p.mover.Other()
	men := p.Count(victim, point)
	return p.rollsThat(func(end *Position) bool { return end.Count(victim, point) < men })
}

// AnyHittingRolls returns the rolls with which the mover can hit some man.
func (p Position) AnyHittingRolls() Rolls {
	victim := p.mover.Other()
	return p.rollsThat(func(end *Position) bool { return end.bar[victim] > p.bar[victim] })
}

// rollsThat returns the rolls for which some turn ends as wanted.
func (p Position) rollsThat(wanted func(end *Position) bool) (rolls Rolls) {
	if p.over() {
		return 0
	}
	var w walker
	for a := 1; a <= 6; a++ {
		for b := a; b <= 6; b++ {
			p.roll(a, b)
			w.walk(&p, func() {
				end := w.end()
				if wanted(end) {
					rolls |= rollOf(a, b) | rollOf(b, a)
				}
			})
		}
	}
	return rolls
}

// risk estimates the pips that s stands to lose to a hit next turn, summed over
// the 36 rolls. It is quick because it supposes that the 6 can always be played.
func (p *Position) risk(s Side) (pips int) {
	lone, hitters, open := p.lone(s), p.tops[s.Other()&1], ^p.walls(s)
	if lone>>lowest(hitters) == 0 {
		return 0
	}
	for a := 1; a <= 6; a++ {
		byA := hitters << a & open
		for b := a; b <= 6; b++ {
			byB := hitters << b & open
			reach := byA | byB | (byA<<b|byB<<a)&open
			lost := bits.Len32((reach | (reach|hitters)<<6) & lone >> 1)
			if pips += lost; a != b {
				pips += lost
			}
		}
	}
	return pips
}

// blocks counts the single moves, of 1 to 6 pips, that the opponent's walls deny
// to s, and the numbers that s cannot play at all.
func (p *Position) blocks(s Side) (moves, numbers int) {
	from, walls := p.tops[s&1], p.walls(s.Other())
	for range 6 {
		walls >>= 1
		moves += bits.OnesCount32(from & walls)
		if from&^walls == 0 {
			numbers++
		}
	}
	return moves, numbers
}
