package myles

import (
	"errors"
	"strconv"
	"strings"
)

// maxText is several times the longest way to write a position or a turn.
const maxText = 1000

// ParsePosition reads a position such as "bar:w 12:ww 17:wbb turn:b dice:2,3".
//
// Each POINT:MEN lists its men from the bottom up, and men that are not listed
// have been borne off. Without turn, White is to move. dice holds the dice
// still to play, or "done" when only the 6 is left; without it the mover has
// not rolled. Under [Rules.SixAnyTime], "six:done" says that the 6 has been
// played before a die. The name of a [Start] may stand in place of the men.
// Order, letter case and spacing do not matter.
func ParsePosition(text string, rules Rules) (Position, error) {
	if len(text) > maxText {
		return Position{}, errors.New("the position is too long: the limit is " + strconv.Itoa(maxText) + " characters")
	}
	r := positionReader{Position: Position{rules: rules}}
	for _, part := range parts(text) {
		if err := r.read(part); err != nil {
			return Position{}, err
		}
	}
	p := r.Position
	if r.sixDone {
		if !rules.SixAnyTime {
			return Position{}, errors.New("six:done needs the house rule that lets the 6 be played at any time")
		}
		if p.dice[0] == 0 {
			return Position{}, errors.New("six:done needs a die that is still to play, such as dice:3")
		}
		p.six = false
	}
	if p.men == [2]uint8{} {
		return Position{}, errors.New("there are no men on the board: write a position such as 12:wwww 13:bb 14:bb turn:w")
	}
	if p.over() {
		p.dice, p.six = [2]uint8{}, false
	}
	return p, nil
}

// parts splits a position into its KEY:VALUE parts. A piece with no colon of
// its own continues the part before, so "dice: 2, 3" is one part.
func parts(text string) []string {
	text = strings.Join(pieces(text), " ")
	text = strings.ReplaceAll(strings.ReplaceAll(text, " :", ":"), ": ", ":")
	var parts []string
	for _, piece := range strings.Fields(text) {
		if last := len(parts) - 1; last >= 0 && strings.HasPrefix(parts[last], "dice:") && piece[0] <= '9' && !strings.Contains(piece, ":") {
			parts[last] += "," + piece
		} else {
			parts = append(parts, piece)
		}
	}
	return parts
}

// pieces cuts text at spaces, commas and semicolons, in lower case.
func pieces(text string) []string {
	return strings.Fields(strings.Map(func(r rune) rune {
		switch r {
		case ',', ';', '\ufeff':
			return ' '
		case '–', '→', '/':
			return '-'
		}
		return r
	}, strings.ToLower(text)))
}

type positionReader struct {
	Position
	keys    []string
	sixDone bool
}

func (r *positionReader) read(part string) error {
	key, value, found := strings.Cut(part, ":")
	if !found {
		start, err := ParseStart(part)
		if err != nil {
			return errors.New(quote(part) + " is not part of a position: write POINT:MEN, as in 12:ww")
		}
		if r.men != [2]uint8{} {
			return errors.New("the start " + quote(part) + " sets out every man, so it must come first")
		}
		mover, dice, six := r.mover, r.dice, r.six
		r.Position = start.Position(r.rules)
		r.mover, r.dice, r.six = mover, dice, six
		return nil
	}
	for _, earlier := range r.keys {
		if key == earlier {
			return errors.New(quote(key+":") + " is given twice")
		}
	}
	r.keys = append(r.keys, key)
	switch key {
	case "turn":
		switch value {
		case "w", "white":
			r.mover = White
		case "b", "black":
			r.mover = Black
		default:
			return errors.New("the turn must be w or b, not " + quote(value))
		}
		return nil
	case "dice":
		return r.readDice(value)
	case "six":
		if r.sixDone = value == "done"; !r.sixDone {
			return errors.New("six can only be done, not " + quote(value))
		}
		return nil
	}
	return r.readMen(key, value)
}

func (r *positionReader) readDice(value string) error {
	r.six = true
	if value == "done" {
		return nil
	}
	dice := strings.Split(value, ",")
	if len(dice) > 2 {
		return errors.New("there are only two dice, not " + strconv.Itoa(len(dice)) + ": the 6 is not listed")
	}
	for i, die := range dice {
		n, err := strconv.Atoi(die)
		if err != nil {
			return errors.New(quote(die) + " is not a die: write dice:2,3 or dice:done")
		}
		if n < 1 || n > 6 {
			return errors.New("a die cannot show " + die + ": dice show 1 to 6")
		}
		r.dice[i] = uint8(n)
	}
	return nil
}

func (r *positionReader) readMen(key, men string) error {
	if key == "off" {
		return errors.New("leave out off: men that are not listed count as borne off")
	}
	place, err := parsePlace(key)
	if err != nil {
		return err
	}
	if place == Off {
		return noSuchPoint(key)
	}
	if r.Count(White, place)+r.Count(Black, place) > 0 {
		return errors.New(placeName(place) + " is given twice")
	}
	if men == "" || strings.Trim(men, "wb") != "" {
		return errors.New("the men on " + placeName(place) + " must be the letters w and b, not " + quote(men))
	}
	for side, letter := range [...]string{"w", "b"} {
		if n := int(r.men[side]) + strings.Count(men, letter); n > Men {
			return errors.New(Side(side).String() + " has too many men: " + strconv.Itoa(n) + " by " + placeName(place) + ", and a side has only 15")
		}
	}
	for i := range len(men) {
		r.put(Side(strings.IndexByte("wb", men[i])), place)
	}
	return nil
}

func parsePlace(text string) (int, error) {
	switch text {
	case "bar":
		return Bar, nil
	case "off":
		return Off, nil
	}
	if text == "" || strings.Trim(text, "-0123456789") != "" {
		return 0, errors.New(quote(text) + " is not a point: write 1 to 24, or bar")
	}
	place, err := strconv.Atoi(text)
	if err != nil || place < Bar || place > Off {
		return 0, noSuchPoint(text)
	}
	return place, nil
}

func noSuchPoint(text string) error {
	return errors.New("there is no point " + clip(text) + ": points run from 1 to 24")
}

func quote(text string) string { return `"` + clip(text) + `"` }

// clip keeps a message short, however long the text that it repeats.
func clip(text string) string {
	if letters := []rune(text); len(letters) > 24 {
		return string(letters[:24]) + "…"
	}
	return text
}

// String returns the one spelling of p that [ParsePosition] reads back, given the same rules.
func (p Position) String() string {
	var text []byte
	for place := range Off {
		men := p.Stack(place)
		if len(men) == 0 {
			continue
		}
		text = append(text, placeText(place)+":"...)
		for _, man := range men {
			text = append(text, "wb"[man])
		}
		text = append(text, ' ')
	}
	text = append(append(text, "turn:"...), "wb"[p.mover])
	if !p.rolled() {
		return string(text)
	}
	if p.dice[0] == 0 {
		return string(text) + " dice:done"
	}
	text = append(append(text, " dice:"...), '0'+p.dice[0])
	if p.dice[1] != 0 {
		text = append(text, ',', '0'+p.dice[1])
	}
	if !p.six {
		text = append(text, " six:done"...)
	}
	return string(text)
}

func placeText(place int) string {
	switch place {
	case Bar:
		return "bar"
	case Off:
		return "off"
	}
	return strconv.Itoa(place)
}
