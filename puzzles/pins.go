package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// ReadPins reads the nth value of key as pin numbers up to most: "3", "2, 3", "2 and 3", "pins 2-4".
// It returns nil after a mistake.
func ReadPins(r *spec.Reader, key string, n, most int) []int {
	text := r.All(key)[n]
	spaced := strings.ToLower(text)
	for _, filler := range []string{"pins", "pin", "and", ",", "+", "&"} {
		spaced = strings.ReplaceAll(spaced, filler, " ")
	}
	for _, dash := range []string{"-", "–", "to"} {
		spaced = strings.ReplaceAll(spaced, dash, " - ")
	}
	var pins []int
	span := false
	for _, word := range strings.Fields(spaced) {
		if word == "-" && len(pins) > 0 {
			span = true
			continue
		}
		pin, err := strconv.Atoi(word)
		if err != nil || pin < 1 || pin > most {
			pins = nil
			break
		}
		for span && pins[len(pins)-1]+1 < pin {
			pins = append(pins, pins[len(pins)-1]+1)
		}
		pins, span = append(pins, pin), false
	}
	if len(pins) == 0 || span {
		r.FailNth(key, n, words.Quote(text)+" should name pins from 1 to "+strconv.Itoa(most)+`, such as "2" or "2, 3"`)
		return nil
	}
	r.RespellNth(key, n, strings.Join(words.Digits(pins), ", "))
	return pins
}
