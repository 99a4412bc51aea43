package cli

import (
	"flag"
	"fmt"
	"strings"
	"testing"
)

func TestParseFlags(t *testing.T) {
	for _, tt := range []struct{ line, want string }{
		{"-json -game dawson 4", "true dawson [4]"},
		{"4 --game=dawson 5 -json", "true dawson [4 5]"},
		{"-json=false - -3 -++-+", "false kayles [- -3 -++-+]"},
		{"4 -- -json", "false kayles [4 -json]"},
		{"4 -game", "-game needs a value"},
		{"-jsno", "there is no flag -jsno. Did you mean -json?"},
		{"-json=perhaps", `-json cannot be "perhaps": parse error`},
	} {
		flags := flag.NewFlagSet("test", flag.ContinueOnError)
		asJSON, game := flags.Bool("json", false, ""), flags.String("game", "kayles", "")
		rest, err := parseFlags(flags, strings.Fields(tt.line))
		have := fmt.Sprint(*asJSON, " ", *game, " ", rest)
		if err != nil {
			have = err.Error()
		}
		if have != tt.want {
			t.Errorf("%s\nhave %s\nwant %s", tt.line, have, tt.want)
		}
	}
}
