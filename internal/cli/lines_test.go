package cli

import (
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesHoweverTheyWereSaved(t *testing.T) {
	for name, input := range map[string]string{
		"plain":           "4\n1+4\n",
		"no last newline": "4\n1+4",
		"Notepad":         "\ufeff4\r\n1+4\r\n",
		"CR":              "4\r1+4\r",
		"blank lines":     "\ufeff\n 4\t\n\u00a0\n\n1+4\n\n",
		"UTF-16LE":        "\xff\xfe4\x00\r\x00\n\x001\x00+\x004\x00",
		"UTF-16BE":        "\xfe\xff\x004\x00\n\x001\x00+\x004",
	} {
		var out strings.Builder
		env := Env{Stdin: iotest.OneByteReader(strings.NewReader(input)), Stdout: &out}
		err := answerLines(env, "solve", false, func(line string) (string, error) { return "<" + line + ">", nil })
		if want := "<4>\n<1+4>\n"; err != nil || out.String() != want {
			t.Errorf("%s: have %q, %v; want %q", name, out.String(), err, want)
		}
	}
}

func TestBadLineIsNamed(t *testing.T) {
	for input, want := range map[string]string{
		"4\r\n\r\nfour\r\n":                    "kayles solve: line 3: “four” is not a position",
		"4\n" + strings.Repeat("o", 2*maxLine): "kayles solve: line 2 is longer than 1 MiB",
	} {
		var out, errs strings.Builder
		status := Run(Env{Stdin: strings.NewReader(input), Stdout: &out, Stderr: &errs}, []string{"solve", "-"})
		if status != exitBadInput || !strings.HasPrefix(errs.String(), want) {
			t.Errorf("%.20q: have status %d and %q; want 1 and %q", input, status, errs.String(), want)
		}
	}
}
