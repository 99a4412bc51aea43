package myles

import "math/bits"

// The top level judges a position with a small neural network, learnt by
// playing against itself and the other players: see train_test.go. It uses whole numbers only, so
// every machine makes the same choices.

const (
	hidden  = 16      // units in the one hidden layer
	unit    = 1024    // the fixed-point 1 of the weights
	certain = 1 << 24 // the fixed-point 1 of a chance
	won     = 1 << 30 // a score above any other
)

// Where each of a side's inputs starts. The side that has just moved comes first.
const (
	inStack      = 0               // by place, and height up to 4
	inMen        = inStack + 4*Off // by men left
	inBlocked    = inMen + Men + 1 // by how many numbers cannot be played
	inRearWall   = inBlocked + 7   // by how many numbers the rearmost man cannot play, and whether 6 is one
	inPinning    = inRearWall + 12 // by men, up to 3, on top of the other colour
	inBuried     = inPinning + 3   // amount: men under the other colour
	inMenAmount  = inBuried + 1    // amount: men left
	inPips       = inMenAmount + 1 // amount: pairs of pips to go
	inMovesShut  = inPips + 1      // amount: single moves that are blocked
	inRisk       = inMovesShut + 1 // amount: half pips at risk, for the side that has just moved
	inputsOfSide = inRisk + 1
	inputCount   = 2 * inputsOfSide
)

// A featureList holds the inputs that are not zero.
type featureList struct {
	items [64]feature
	n     int
}

type feature struct{ input, amount uint16 }

func (f *featureList) add(input, amount int) {
	f.items[f.n&63] = feature{uint16(input), uint16(amount)}
	f.n++
}

// read describes p as it stands after a turn by moved.
func (f *featureList) read(p *Position, moved Side) {
	f.n = 0
	for i, s := range [...]Side{moved & 1, moved.Other() & 1} {
		base := i * inputsOfSide
		if p.bar[s] > 0 {
			f.add(base+inStack+int(min(p.bar[s], 4))-1, 1)
		}
		free := int(p.bar[s])
		for places := p.tops[s] &^ 1; places != 0; places &= places - 1 {
			point := lowest(places)
			f.add(base+inStack+4*point+min(p.stacks[point].height(), 4)-1, 1)
			free += p.stacks[point].count(s)
		}
		if buried := int(p.men[s]) - free; buried > 0 {
			f.add(base+inBuried, buried)
			// Only point 17 can be mixed in a game that began at a start.
			f.add(base+inPinning+max(min(p.stacks[17].count(s.Other()), 3)-1, 0), 1)
		}
		shut, numbers := p.blocks(s)
		ahead := p.walls(s.Other()) >> 1 >> lowest(p.tops[s])
		f.add(base+inMen+int(p.men[s]), 1)
		f.add(base+inBlocked+numbers, 1)
		f.add(base+inRearWall+bits.OnesCount32(ahead&31)+6*int(ahead>>5&1), 1)
		f.add(base+inMenAmount, int(p.men[s]))
		f.add(base+inPips, int(p.pips[s])/2)
		f.add(base+inMovesShut, shut)
	}
	f.add(inRisk, (p.risk(moved)+17)/18)
}

// weights is a network as the trainer writes it. The output has its bias last.
type weights struct {
	input  [inputCount][hidden]int16
	output [hidden + 1]int16
}

// A network packs four hidden units into each word, so one addition serves four.
type network struct {
	input  [inputCount][hidden / 4]uint64
	output [hidden + 1]int16
}

var learnt = learntWeights.pack()

func (w *weights) pack() *network {
	n := &network{output: w.output}
	for i := range w.input {
		for h, weight := range w.input[i] {
			n.input[i][h/4] += uint64(weight) << (h % 4 * 16)
		}
	}
	return n
}

// score returns the log-odds, times unit², that the side that has just moved
// will win, if it plays on by this network against an unknown opponent.
func (n *network) score(p *Position, moved Side) int {
	if p.men[moved&1] == 0 {
		return won
	}
	var f featureList
	f.read(p, moved)
	// Each quarter of a word starts halfway up, so that none borrows from the next.
	const halfway = 0x8000_8000_8000_8000
	var a, b, c, d uint64 = halfway, halfway, halfway, halfway
	for _, item := range f.items[:f.n] {
		row, amount := &n.input[item.input], uint64(item.amount)
		a, b, c, d = a+row[0]*amount, b+row[1]*amount, c+row[2]*amount, d+row[3]*amount
	}
	sums := [...]uint64{a, b, c, d}
	score := int(n.output[hidden]) * unit
	for h := range hidden {
		score += int(n.output[h]) * max(int(uint16(sums[h/4]>>(h%4*16)))-0x8000, 0)
	}
	return min(score, won-1)
}

// logistic holds the chances for log-odds from 0 to 12, in steps of 1/16.
var logistic = func() (table [12*16 + 2]int) {
	const step = 15760736 // certain × e^(-1/16)
	odds := int64(certain)
	for i := range table {
		table[i] = int(certain * certain / (certain + odds))
		odds = odds * step / certain
	}
	return table
}()

// chanceOf turns a score into a chance out of certain.
func chanceOf(score int) int {
	if score == won {
		return certain
	}
	if score < 0 {
		return certain - chanceOf(min(-score, won-1))
	}
	const step = unit * unit / 16
	score = min(score, 12*unit*unit)
	low, high := logistic[score/step], logistic[score/step+1]
	return low + (high-low)/16*(score%step)/(step/16)
}
