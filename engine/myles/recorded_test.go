package myles

import (
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var recorded = flag.String("games", "testdata/_games.jsonl.gz", "games played by Ludii, one JSON object a line")

type recordedGame struct {
	Start, Final, Winner string
	Steps                []struct {
		Position string
		Moves    []Move
		Played   *Move
	}
}

// Ludii is an independent implementation: every position and every list of
// legal moves in its games must come out the same here.
func TestRecordedGames(t *testing.T) {
	file, err := os.Open(*recorded)
	must(t, err)
	defer func() { must(t, file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	must(t, err)
	games, lists := 0, 0
	for decoder := json.NewDecoder(unzipped); decoder.More(); games++ {
		var game recordedGame
		must(t, decoder.Decode(&game))
		replay(t, game)
		lists += len(game.Steps)
	}
	if games == 0 {
		t.Fatal("no games in", *recorded)
	}
	t.Logf("matched %d move lists in %d games", lists, games)
}

func replay(t *testing.T, game recordedGame) {
	start, err := ParseStart(game.Start)
	must(t, err)
	p := start.Position(Rules{})
	for _, step := range game.Steps {
		if !p.Rolled() {
			dice := position(t, step.Position).Dice()
			p, err = p.Roll(dice[0], dice[1])
			must(t, err)
		}
		if p.String() != step.Position {
			t.Fatalf("have %s\nwant %s", p, step.Position)
		}
		if have := p.Moves(); !slices.Equal(have, step.Moves) {
			t.Fatalf("%s\nhave %v\nwant %v", p, have, step.Moves)
		}
		if step.Played == nil {
			p, err = p.Pass()
		} else {
			p, err = p.Play(*step.Played)
		}
		must(t, err)
	}
	winner, over := p.Winner()
	if !over || "wb"[winner] != game.Winner[0] || !strings.HasPrefix(p.String(), game.Final+" turn:") {
		t.Fatalf("have %s, want %s won by %s", p, game.Final, game.Winner)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func position(t testing.TB, text string) Position {
	t.Helper()
	return positionUnder(t, Rules{}, text)
}

func positionUnder(t testing.TB, rules Rules, text string) Position {
	t.Helper()
	p, err := ParsePosition(text, rules)
	must(t, err)
	return p
}
