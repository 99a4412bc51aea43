package octal

import (
	"errors"
	"strconv"
)

// The reasons for refusing a text, a position or a move. The errors returned
// wrap these, and say more.
var (
	ErrCode      = errors.New("not a game code")
	ErrNotation  = errors.New("not a position")
	ErrAmbiguous = errors.New("could mean two things")
	ErrLimit     = errors.New("past a limit")
	ErrNoPlay    = errors.New("the game cannot be played with pins")

	ErrNoPin  = errors.New("no such pin")
	ErrFallen = errors.New("the pin has fallen")
	ErrGap    = errors.New("a gap lies between the pins")
	ErrApart  = errors.New("the pins are not side by side")
	ErrCount  = errors.New("the rules do not allow that many pins")
	ErrLeaves = errors.New("the rules do not allow what the move leaves")
)

// A refusal is a sentence for a person, wrapped round a reason for a program.
type refusal struct {
	reason   error
	sentence string
}

func (r *refusal) Error() string { return r.sentence }
func (r *refusal) Unwrap() error { return r.reason }

func refuse(reason error, sentence string) error { return &refusal{reason, sentence} }

// quote shows a user's text in a message, cut short and without control characters.
func quote(s string) string {
	const most = 24
	var shown []rune
	for _, c := range s {
		if len(shown) == most {
			shown = append(shown, '…')
			break
		}
		if c < ' ' || 0x7f <= c && c < 0xa0 {
			c = '\uFFFD'
		}
		shown = append(shown, c)
	}
	return "“" + string(shown) + "”"
}

// grouped writes n with commas between the thousands.
func grouped(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
