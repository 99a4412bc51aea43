package myles

// TopNodes is how many positions the top level may judge for one turn: about a
// second's work in a browser.
const TopNodes = 1_000_000

// widest is how many of the turns are put in order, and looked into.
const widest = 24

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
	return rank(p, nodes)[0].turn
}

type searcher struct {
	walker
	us      Side
	weights [2]*weights // fixed for the search, so that all its scores can be compared
	budget  int         // positions that may still be judged
}

// rank lists the mover's turns, best first. It judges them all as they stand,
// then looks one turn further at the leaders, then two, while the budget lasts.
func rank(p Position, budget int) []candidate {
	s := searcher{us: p.mover}
	s.weights[p.mover] = tuned.weightsFor(&p)
	theirs := p
	theirs.endTurn()
	s.weights[theirs.mover] = tuned.weightsFor(&theirs)
	var all []candidate
	s.walk(&p, func() {
		end := s.end()
		all = append(all, candidate{s.turn(), *end, s.weights[p.mover].score(end, p.mover)})
	})
	s.budget = budget - len(all)
	leadWith(all, min(len(all), widest))
	if len(all) == 1 || all[0].end.over() {
		return all
	}
	for depth, width := range [...]int{widest, 12} {
		looked := 0
		for ; looked < min(width, len(all)); looked++ {
			worth := s.expect(all[looked].end, depth)
			if s.budget < 0 {
				break
			}
			all[looked].worth = worth
		}
		leadWith(all[:looked], looked)
	}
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

// expect returns the worth of p to us, averaged over every roll and looking so many
// further turns ahead. Each roll is played as it scores best.
func (s *searcher) expect(p Position, further int) int {
	sum := 0
	for a := 1; a <= 6; a++ {
		for b := a; b <= 6 && s.budget >= 0; b++ {
			p.roll(a, b)
			end, score := s.bestEnd(&p)
			worth := worthOf(score)
			switch {
			case further > 0 && !end.over():
				worth = s.expect(end, further-1)
			case p.mover != s.us:
				worth = certain - worth
			}
			if sum += worth; a != b {
				sum += worth
			}
		}
	}
	return sum / 36
}

// bestEnd returns the end of the turn that scores highest.
func (s *searcher) bestEnd(p *Position) (best Position, score int) {
	score = -won
	s.walk(p, func() {
		end := s.end()
		s.budget--
		if have := s.weights[p.mover].score(end, p.mover); have > score {
			best, score = *end, have
		}
	})
	return best, score
}
