package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"strings"

	"github.com/club-kayles/kayles/engine/myles"
	"github.com/club-kayles/kayles/internal/words"
)

// maxRollouts keeps one answer to a minute or so.
const maxRollouts = 50_000

func mylesCommand() command {
	return command{
		name:    "myles",
		usage:   "moves|best [-json] [-rules six,enter] [-games 1000] POSITION",
		summary: "List the legal moves in a position of Myles, or choose the best turn.",
		details: `
POSITION lists the men on each point from the bottom up, then whose turn it is
and the dice still to play: "bar:w 12:ww 17:wbb turn:b dice:2,3". The men may
be a start instead: "standard dice:2,3". dice:done means only the 6 is left.
A POSITION of - reads one position a line from standard input.`,
		setup: func(flags *flag.FlagSet) action {
			asJSON := flags.Bool("json", false, "answer in JSON, one object a line")
			houseRules := flags.String("rules", "", "house `rules`: six (the 6 at any time), enter (the bar first), or six,enter")
			games := flags.Int("games", 1000, "how many times best plays on from each leading turn")
			return func(env Env, args []string) error {
				switch {
				case len(args) == 0 || args[0] != "moves" && args[0] != "best":
					return usagef("say moves or best, then a position")
				case len(args) == 1:
					return usagef(`give a position, such as "standard dice:2,3"`)
				case *games < 1 || *games > maxRollouts:
					return usagef("-games must be from 1 to %s", words.Number(maxRollouts))
				}
				rules, err := myles.ParseRules(*houseRules)
				if err != nil {
					return err
				}
				q := mylesQuestion{best: args[0] == "best", asJSON: *asJSON, rules: rules, games: *games}
				if position := strings.Join(args[1:], " "); position != "-" {
					text, err := q.answer(position)
					if err == nil {
						_, err = fmt.Fprintln(env.Stdout, text)
					}
					return err
				}
				return answerLines(env, "myles", *asJSON, q.answer)
			}
		},
	}
}

type mylesQuestion struct {
	best, asJSON bool
	rules        myles.Rules
	games        int
}

// A mylesAnswer is what "kayles myles" says of one position. Scripts depend on its JSON.
type mylesAnswer struct {
	Moves  []manMove `json:"moves"`
	Winner string    `json:"winner,omitempty"` // if the game is already over
	*bestTurn
}

type bestTurn struct {
	Turn    string   `json:"turn"`
	After   string   `json:"after"`
	Chance  float64  `json:"chance"`
	Margin  float64  `json:"margin"`
	Games   int      `json:"games"`
	Reasons []string `json:"reasons"`
	Equal   []string `json:"equal"`
}

type manMove struct {
	From int  `json:"from"`
	To   int  `json:"to"`
	Pips int  `json:"pips"`
	Hit  bool `json:"hit"`
}

func (q mylesQuestion) answer(text string) (string, error) {
	p, err := myles.ParsePosition(text, q.rules)
	if err != nil {
		return "", err
	}
	a, moves := mylesAnswer{Moves: []manMove{}}, p.Moves()
	sentence := myles.Turn(moves).String()
	switch winner, over := p.Winner(); {
	case over:
		a.Winner, sentence = strings.ToLower(winner.String()), "The game is over: "+winner.String()+" has borne off every man."
	case !p.Rolled():
		return "", fmt.Errorf("%v has not rolled: add the dice, as in dice:2,3", p.Mover())
	case q.best:
		advice, err := p.Advise(q.games)
		if err != nil {
			return "", err
		}
		moves, a.bestTurn = advice.Best, q.describe(p, advice)
		sentence = a.sentence(p.Mover(), advice.Chance)
	}
	if !q.asJSON {
		return sentence, nil
	}
	for _, m := range moves {
		a.Moves = append(a.Moves, manMove(m))
	}
	data, err := json.Marshal(a)
	return string(data), err
}

func (q mylesQuestion) describe(p myles.Position, advice myles.Advice) *bestTurn {
	after, _ := p.PlayTurn(advice.Best) // advice is legal
	b := &bestTurn{
		Turn: advice.Best.String(), After: after.String(), Games: q.games,
		Chance: math.Round(1e4*advice.Chance.Value) / 1e4, Margin: math.Ceil(1e4*advice.Chance.Margin) / 1e4,
		Reasons: append([]string{}, advice.Reasons...), Equal: []string{},
	}
	for _, t := range advice.Equal {
		b.Equal = append(b.Equal, t.String())
	}
	return b
}

func (b *bestTurn) sentence(mover myles.Side, chance myles.Estimate) string {
	text := b.Turn
	if len(b.Reasons) > 0 {
		text += ": " + words.List(b.Reasons, "and")
	}
	text += fmt.Sprintf(". %v then wins %v of %s.", mover, chance, words.Count(b.Games, "rollout"))
	if len(b.Equal) > 0 {
		text += " Too close to tell apart from it: " + strings.Join(b.Equal, "; ") + "."
	}
	return text
}
