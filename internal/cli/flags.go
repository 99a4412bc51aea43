package cli

import (
	"flag"
	"strings"
	"unicode"
)

// parseFlags sets the flags found anywhere in args and returns the rest in
// order. Everything after "--" is an argument.
func parseFlags(flags *flag.FlagSet, args []string) ([]string, error) {
	var rest []string
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			return append(rest, args...), nil
		case isHelpFlag(arg):
			return nil, flag.ErrHelp
		case !isFlag(arg):
			rest = append(rest, arg)
			continue
		}

		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		f := flags.Lookup(name)
		switch {
		case f == nil:
			return nil, unknownFlag(flags, name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case len(args) == 0:
			return nil, usagef("-%s needs a value", name)
		default:
			value, args = args[0], args[1:]
		}
		if err := flags.Set(name, value); err != nil {
			return nil, usagef("-%s cannot be %q: %v", name, value, err)
		}
	}
	return rest, nil
}

// isFlag reports whether arg is one or two dashes and then a letter, so that
// "-", "-3" and the picture "-++-+" stay arguments.
func isFlag(arg string) bool {
	name := strings.TrimPrefix(strings.TrimPrefix(arg, "-"), "-")
	return name != arg && name != "" && unicode.IsLetter(rune(name[0]))
}

func isHelpFlag(arg string) bool {
	return arg == "-h" || arg == "-help" || arg == "--help"
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

func unknownFlag(flags *flag.FlagSet, name string) error {
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	return usagef("there is no flag -%s.%s", name, didYouMean("-", name, names))
}
