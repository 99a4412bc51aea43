package myles

import "github.com/club-kayles/kayles/engine/chance"

// Dice returns the roll for a turn, counted from 0, of the game that seed
// names. It depends on nothing else, so taking a move back cannot change a
// roll. Players are given a position and never this seed, so they cannot see ahead.
func Dice(seed uint64, turn int) (a, b int) {
	game := chance.New(seed)
	source := chance.New(game.Uint64() + uint64(turn))
	return throw(&source)
}

func throw(source *chance.Source) (a, b int) {
	n := source.Below(36)
	return n/6 + 1, n%6 + 1
}
