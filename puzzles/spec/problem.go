package spec

import "strconv"

// A Problem is one mistake in a block. Line 1 is the block's first line, and
// line 0 stands for the block as a whole.
type Problem struct {
	Line    int
	Message string
}

type problems []Problem

func (list problems) Error() string {
	text := ""
	for i, p := range list {
		if i > 0 {
			text += "\n"
		}
		if p.Line > 0 {
			text += "line " + strconv.Itoa(p.Line) + ": "
		}
		text += p.Message
	}
	return text
}

// Problems returns the mistakes that an error from Close holds. Any other
// error becomes one problem of the whole block.
func Problems(err error) []Problem {
	if err == nil {
		return nil
	}
	if list, ok := err.(problems); ok { //nolint:errorlint // errors.As would bring reflection into the wasm
		return list
	}
	return []Problem{{Message: err.Error()}}
}
