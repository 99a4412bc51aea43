package myles

import (
	"errors"
	"strconv"
	"strings"
)

// String writes a move as "18-20", "bar-3" or "22-off". A hit is "10x16". A
// man borne off with pips to spare names his die: "24-off(5)".
func (m Move) String() string {
	join := "-"
	if m.Hit {
		join = "x"
	}
	text := placeText(m.From) + join + placeText(m.To)
	if m.From+m.Pips > Off {
		text += "(" + strconv.Itoa(m.Pips) + ")"
	}
	return text
}

// Words returns a move as it would be spoken: "18 to 20", "the bar to 3,
// hitting a man" or "22 off with the 6".
func (m Move) Words() string {
	from := strconv.Itoa(m.From)
	if m.From == Bar {
		from = "the bar"
	}
	switch {
	case m.To == Off:
		return from + " off with the " + strconv.Itoa(m.Pips)
	case m.Hit:
		return from + " to " + strconv.Itoa(m.To) + ", hitting a man"
	}
	return from + " to " + strconv.Itoa(m.To)
}

// String writes the moves with spaces between them, or "pass".
func (t Turn) String() string { return t.join(Move.String, " ", "pass") }

// Words returns a turn as it would be spoken: "18 to 20, then 12 to 18", or "no move".
func (t Turn) Words() string { return t.join(Move.Words, ", then ", "no move") }

func (t Turn) join(write func(Move) string, between, empty string) string {
	if len(t) == 0 {
		return empty
	}
	text := write(t[0])
	for _, m := range t[1:] {
		text += between + write(m)
	}
	return text
}

// ParseMove reads a move that is legal in p, as [Move.String] writes it. A hit
// may be written with "-", and the die may be left out as in [Position.MoveTo].
func (p Position) ParseMove(text string) (Move, error) {
	move, die, named := strings.Cut(strings.Join(pieces(text), ""), "(")
	first, second, found := strings.Cut(strings.Replace(move, "x", "-", 1), "-")
	if !found {
		return Move{}, errors.New(quote(text) + " is not a move: write 18-20, bar-3 or 22-off")
	}
	from, err := parsePlace(first)
	if err != nil {
		return Move{}, err
	}
	to, err := parsePlace(second)
	if err != nil {
		return Move{}, err
	}
	m, err := p.MoveTo(from, to)
	if named {
		pips, _ := strconv.Atoi(strings.TrimSuffix(die, ")"))
		if pips < 1 || pips > 6 || min(from+pips, Off) != to {
			return Move{}, errors.New("the die in " + quote(text) + " does not make that move")
		}
		m, err = p.MoveBy(from, pips)
	}
	if err == nil && !m.Hit && strings.Contains(move, "x") {
		return Move{}, errors.New(quote(text) + " is written as a hit, but there is no lone man to hit")
	}
	return m, err
}

// ParseTurn reads the whole of what is left of the mover's turn: moves with
// spaces or commas between them. "pass" stands for a turn with no moves, and
// may close a turn that is cut short.
func (p Position) ParseTurn(text string) (Turn, error) {
	if len(text) > maxText {
		return nil, errors.New("the turn is too long: it has at most three moves")
	}
	moves := pieces(text)
	if n := len(moves); n > 0 && moves[n-1] == "pass" {
		moves = moves[:n-1]
	}
	t, next := Turn{}, p
	for _, move := range moves {
		if err := p.stillToMove(next); err != nil {
			return nil, err
		}
		m, err := next.ParseMove(move)
		if err != nil {
			return nil, err
		}
		next.play(m.From, m.Pips)
		t = append(t, m)
	}
	if _, err := p.PlayTurn(t); err != nil {
		return nil, err
	}
	return t, nil
}
