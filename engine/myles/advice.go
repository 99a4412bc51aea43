package myles

// Advice is what the engine makes of a position that has been rolled.
type Advice struct {
	Best    Turn
	Chance  Estimate // the mover's, after Best
	Reasons []string // see [Position.Reasons]
	Equal   []Turn   // the other turns tried that the rollouts could not tell from Best
}

// shortList is how many turns are rolled out.
const shortList = 4

// Advise is [Position.AdviseWith] for a game between strong players.
func (p Position) Advise(games int) (Advice, error) { return p.AdviseWith(Quick, games) }

// AdviseWith searches for the leading turns, and plays each on to the end so many
// times, with the same dice and pl on both sides. The search's choice stands
// unless the rollouts show another to be clearly better. It fails if there is
// no turn to play.
func (p Position) AdviseWith(pl Player, games int) (Advice, error) {
	if err := p.ready(); err != nil {
		return Advice{}, err
	}
	const seed = 1
	var turns []Turn
	var rollouts []rollout
	best := 0
	for _, c := range leaders(rank(p, TopNodes/4)) {
		r := pl.rollOut(c.end, seed, games)
		turns, rollouts = append(turns, c.turn), append(rollouts, r)
		if lead := r.lead(rollouts[best], p.mover); lead.Clear() && lead.Value > 0 {
			best = len(turns) - 1
		}
	}
	a := Advice{Best: turns[best], Chance: rollouts[best].chance(p.mover), Reasons: p.Reasons(turns[best])}
	for i, r := range rollouts {
		if lead := rollouts[best].lead(r, p.mover); i != best && lead.Value <= lead.Margin {
			a.Equal = append(a.Equal, turns[i])
		}
	}
	return a, nil
}

// leaders returns the first few candidates that end differently. A turn that wins has no rival.
func leaders(all []candidate) (few []candidate) {
	for _, c := range all {
		fresh := true
		for i := range few {
			fresh = fresh && few[i].end != c.end
		}
		if fresh {
			few = append(few, c)
		}
		if len(few) == shortList || c.end.over() {
			break
		}
	}
	return few
}
