package puzzles

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/chance"
	"github.com/club-kayles/kayles/internal/words"
)

const (
	maxSeed = 40   // characters
	maxSet  = 1000 // puzzles dealt at once
)

// Practice names an endless series of generated puzzles. Links carry these three texts,
// so the series that they name must never change.
type Practice struct {
	Game  string // one of PracticeGames
	Level string // one of PracticeLevels
	Seed  string // any short text; case and spare spaces do not count
}

// PracticeGames lists the games of a Practice. "misere" is Kayles in which the last move loses.
func PracticeGames() []string { return []string{"kayles", "dawson", "double", "misere"} }

// PracticeLevels lists the levels of a Practice, easiest first.
func PracticeLevels() []string { return []string{"easy", "medium", "hard"} }

// Puzzle returns one puzzle of the series, counting from 0.
func (s Practice) Puzzle(index int) (*Puzzle, error) {
	set, err := s.deal(index, 1)
	if err != nil {
		return nil, err
	}
	return set[0], nil
}

// Set returns the first count puzzles of the series.
func (s Practice) Set(count int) ([]*Puzzle, error) { return s.deal(0, count) }

func (s Practice) deal(from, count int) ([]*Puzzle, error) {
	game, level := slices.Index(PracticeGames(), s.Game), slices.Index(PracticeLevels(), s.Level)
	seed := strings.Join(strings.Fields(strings.ToLower(s.Seed)), " ")
	switch {
	case game < 0:
		return nil, errors.New("there is no practice for the game " + words.Quote(s.Game) + "; choose " + words.List(PracticeGames(), "or"))
	case level < 0:
		return nil, errors.New("there is no level " + words.Quote(s.Level) + "; choose " + words.List(PracticeLevels(), "or"))
	case seed == "" || len([]rune(seed)) > maxSeed:
		return nil, errors.New("the name of a set needs from 1 to " + words.Count(maxSeed, "character"))
	case from < 0:
		return nil, errors.New("no puzzle comes before the first")
	case count < 1 || count > maxSet:
		return nil, errors.New("a set has from 1 to " + words.Count(maxSet, "puzzle"))
	}
	d := newDeck(s.Game, grade(level))
	var set []*Puzzle
	// Each hand has a shuffle of its own, so a late puzzle costs no more than an early one.
	for i := from - from%hand; len(set) < count; i++ {
		if i%hand == 0 {
			d.shuffle(chance.Seed(s.Game + " " + s.Level + " " + strconv.Itoa(i/hand) + " " + seed))
		}
		position := d.next()
		if i < from {
			continue
		}
		p, err := Parse("id: practice-" + strconv.Itoa(i+1) + "\nkind: side\nposition: " + position.String() +
			"\nquestion: " + words.Capital(Describe(position)) + ": would you rather go first or second?" +
			"\ngame: " + d.rules.Game.String() +
			words.If(d.rules.Misere, "\nmisere: yes", words.If(d.level == hard, "\nmethod: values", "")))
		if err != nil {
			return nil, err
		}
		set = append(set, p)
	}
	return set, nil
}
