package myles

import "math/bits"

// What the top level counts for each side.
const (
	featureMen       = iota // men left
	featureWithin12         // men on 13 to 24
	featureWithin6          // men whom the 6 bears off
	featureWithin3          // men on 22 to 24
	featurePinned           // opposing men held underneath
	featureMovesShut        // single moves that are blocked
	featureDiceShut         // numbers that cannot be played at all
	featureRearShut         // the square of how many numbers the rearmost man cannot play
	featureWalls            // closed points that the opponent has still to pass
	featureLone             // lone men that the opponent has still to pass
	featureRear             // where the rearmost man stands
	sideFeatures
)

// What it counts once, for the side that has just moved.
const (
	featureRisk      = 2*sideFeatures + iota // pips at risk at the end of the turn
	featureEarlyRisk                         // the same, while there are moves left to mend it
	featureInHand                            // pips still to play this turn
	featureCount
)

const (
	pip = 64      // the weight of a pip of lead, against which the others are tuned
	won = 1 << 30 // a score above any other
)

// weights prices the features of the side that has just moved, then the other
// side's, then the rest. They are whole numbers, so every machine makes the same choices.
type weights [featureCount]int

// A strategy has weights for each phase, since a pin changes the game: a side
// that holds one wants to wait, not to race.
type strategy [phases]weights

const (
	phaseOpen    = iota
	phasePinning // more of the opponent's men are held underneath than of ours
	phasePinned
	phases
)

// weightsFor returns the weights with which the mover judges this turn.
func (s *strategy) weightsFor(p *Position) *weights {
	lead := 0
	for places := p.piled; places != 0; places &= places - 1 {
		men := p.stacks[lowest(places)]
		if top := men.top(); top == p.mover {
			lead += men.count(top.Other())
		} else {
			lead -= men.count(top.Other())
		}
	}
	switch {
	case lead > 0:
		return &s[phasePinning]
	case lead < 0:
		return &s[phasePinned]
	}
	return &s[phaseOpen]
}

// score says how good p is for the side that has just moved.
func (w *weights) score(p *Position, moved Side) int {
	moved &= 1
	if p.men[moved] == 0 {
		return won
	}
	score := pip*int(p.pips[moved^1]-p.pips[moved]) + p.sideScore(moved, w[:sideFeatures]) - p.sideScore(moved^1, w[sideFeatures:])
	if !p.rolled() {
		return score + w[featureRisk]*p.risk(moved)/36
	}
	inHand := int(p.dice[0] + p.dice[1])
	if p.six {
		inHand += 6
	}
	return score + w[featureEarlyRisk]*p.risk(moved)/36 + w[featureInHand]*inHand
}

func (p *Position) sideScore(s Side, w []int) int {
	ours, theirs := p.tops[s&1], p.tops[s&1^1]
	score := w[featureMen] * int(p.men[s&1])
	for places := ours &^ 1; places != 0; places &= places - 1 {
		point := bits.TrailingZeros32(places)
		men := 1
		if p.piled>>point&1 != 0 {
			men = p.stacks[point].count(s)
			score += w[featurePinned] * (p.stacks[point].height() - men)
		}
		switch {
		case point >= 22:
			score += men * (w[featureWithin12] + w[featureWithin6] + w[featureWithin3])
		case point >= 19:
			score += men * (w[featureWithin12] + w[featureWithin6])
		case point >= 13:
			score += men * w[featureWithin12]
		}
	}
	moves, numbers := p.blocks(s)
	rear, theirRear := bits.TrailingZeros32(ours|1<<Off), bits.TrailingZeros32(theirs)
	shut := bits.OnesCount32(theirs & p.piled >> rear & 0x7e)
	return score + w[featureMovesShut]*moves + w[featureDiceShut]*numbers + w[featureRearShut]*shut*shut + w[featureRear]*rear +
		w[featureWalls]*bits.OnesCount32(ours&p.piled>>theirRear) + w[featureLone]*bits.OnesCount32(ours&^p.piled&^1>>theirRear)
}

// certain is the worth of a won game.
const certain = 1 << 24

// worthOf squeezes a score between 0 and certain, so that the search, in taking
// averages, gains little from adding to a lead that is already safe.
func worthOf(score int) int {
	if score == won {
		return certain
	}
	return certain/2 + int(certain/2*int64(score)/int64(max(score, -score)+20*pip))
}
