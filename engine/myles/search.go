package myles

// TopNodes is how many positions the top level may judge for one turn: about a
// second's work in a browser.
const TopNodes = 1_000_000

// A candidate is a turn, where it leads, and how good that looks.
type candidate struct {
	turn  Turn
	end   Position
	worth int
}

// Search returns the top level's turn in p, judging about so many positions at
// most. It returns nil if there is no turn to play.
func (p Position) Search(nodes int) Turn {
	if !p.rolled() {
		return nil
	}
	return learnt.rank(p, nodes)[0].turn
}

type searcher struct {
	walker
	network *network
	budget  int // positions that may still be judged
}

// rank lists the mover's turns, best first. It judges them all as they stand,
// then looks two turns further at the leaders, for as long as the budget lasts.
func (n *network) rank(p Position, budget int) []candidate {
	s := searcher{network: n}
	var all []candidate
	s.walk(&p, func(end *Position) {
		all = append(all, candidate{s.turn(), *end, n.score(end, p.mover)})
	})
	s.budget = budget - len(all)
	width := min(len(all), 24)
	leadWith(all, width)
	if width == 1 || all[0].end.over() {
		return all
	}
	looked := 0
	for ; looked < width; looked++ {
		worth := s.expect(all[looked].end, p.mover)
		if s.budget < 0 {
			break
		}
		all[looked].worth = worth
	}
	leadWith(all[:looked], looked)
	return all
}

// leadWith brings the best n to the front, in order. Equals keep their order.
func leadWith(all []candidate, n int) {
	for i := range n {
		best := i
		for j := i; j < len(all); j++ {
			if all[j].worth > all[best].worth {
				best = j
			}
		}
		leader := all[best]
		copy(all[i+1:best+1], all[i:best])
		all[i] = leader
	}
}

// expect returns the chance of us, averaged over every roll of the opponent's
// and then every roll of ours. Each roll is played as the network likes best.
func (s *searcher) expect(p Position, us Side) int {
	sum := 0
	for a := 1; a <= 6; a++ {
		for b := a; b <= 6 && s.budget >= 0; b++ {
			p.roll(a, b)
			end, score := s.bestEnd(&p)
			ours := 0
			if p.mover == us {
				ours = chanceOf(score)
			} else if !end.over() {
				ours = s.expect(end, us)
			}
			if sum += ours; a != b {
				sum += ours
			}
		}
	}
	return sum / 36
}

// bestEnd returns the end of the turn that the network scores highest.
func (s *searcher) bestEnd(p *Position) (best Position, score int) {
	score = -won
	s.walk(p, func(end *Position) {
		s.budget--
		if have := s.network.score(end, p.mover); have > score {
			best, score = *end, have
		}
	})
	return best, score
}
