package course

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/club-kayles/kayles/internal/words"
)

// A yamlFile reads course.yaml node by node, so that each mistake has its line and plain words.
type yamlFile struct {
	*report
	file string
}

var (
	yamlSetting = regexp.MustCompile(`^( *(?:- +)?)([\pL][\pL _-]*?) *: *(.*)$`)
	yamlQuoted  = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?: +#.*)?$`)
	yamlComment = regexp.MustCompile(` +#(?: .*)?$`)
	yamlError   = regexp.MustCompile(`^yaml: line (\d+): `)
)

func (y yamlFile) at(n *yaml.Node) place { return place{y.file, n.Line} }

// parse returns the file's top node, or nil if it is empty or broken.
func (y yamlFile) parse(text string) *yaml.Node {
	var document, rest yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(protect(text)))
	err := decoder.Decode(&document)
	if err == nil {
		// YAML stops without a word where a document seems to end.
		err = decoder.Decode(&rest)
	}
	if !errors.Is(err, io.EOF) {
		line := max(rest.Line, 1)
		if match := yamlError.FindStringSubmatch(fmt.Sprint(err)); match != nil {
			line, _ = strconv.Atoi(match[1])
		}
		y.fail(place{y.file, line}, `the settings cannot be read from about this line; each is "key: value", lined up with the ones like it`)
		return nil
	}
	if len(document.Content) == 0 {
		return nil
	}
	return document.Content[0]
}

// protect lines up the keys, and quotes the values that YAML would refuse or cut
// short, such as "title: Kayles: a course", "title: Club #2" and "accent: #2c6a45".
func protect(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "  "), "\n")
	var layout outline
	within, literal := -1, false // the indent of a key whose value may run on, and whether it began with | or >
	for i, line := range lines {
		match := yamlSetting.FindStringSubmatch(line)
		runsOn := within >= 0 && (line == "" || len(line)-len(strings.TrimLeft(line, " ")) > within+1)
		if runsOn && (literal || match == nil || !isKey(match[2])) {
			continue
		}
		within = -1
		if strings.HasPrefix(line, "```") || frontMatterRule.MatchString(line) { // copied along with an example
			lines[i] = ""
		}
		if match == nil {
			continue
		}
		lead, key, value := match[1], match[2], match[3]
		bare := strings.TrimSpace(yamlComment.ReplaceAllString(" "+value, ""))
		if bare != "" {
			within, literal = len(lead), strings.ContainsAny(bare[:1], "|>")
		}
		structured := bare == "" || literal || strings.EqualFold(key, "parts")
		if !structured && !yamlQuoted.MatchString(value) && (strings.ContainsAny(bare, ":#") || strings.ContainsAny(bare[:1], "\"'*&!%@`[]{},-?")) {
			value = strconv.Quote(bare)
		}
		lines[i] = layout.lead(lead, strings.ToLower(key)) + key + ": " + value
	}
	return strings.Join(lines, "\n")
}

func isKey(word string) bool {
	return slices.Contains(append(settingKeys(), "from", "summary"), strings.ToLower(word))
}

// An outline knows where each key belongs, so that stray spaces before one change nothing.
type outline struct {
	inParts     bool
	partsIndent int    // as typed
	dash        string // what stands before the first part's first key
}

// lead returns what should stand before key, given what was typed there.
func (o *outline) lead(typed, key string) string {
	isSetting := slices.Contains(settingKeys(), key) && !strings.Contains(typed, "-")
	switch {
	case !o.inParts && !strings.Contains(typed, "-"), isSetting && (key != "title" || len(typed) <= o.partsIndent+1):
		*o = outline{inParts: key == "parts", partsIndent: len(typed)}
		return ""
	case strings.Contains(typed, "-"):
		o.dash = cmp.Or(o.dash, typed)
		return o.dash
	case o.dash != "" && isKey(key):
		return strings.Repeat(" ", len(o.dash))
	}
	return typed
}

// mapping returns the values of n by key, and refuses the keys that are not known.
func (y yamlFile) mapping(n *yaml.Node, known ...string) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	if n == nil {
		return values
	}
	if n.Kind != yaml.MappingNode {
		y.fail(y.at(n), `this should be a key, a colon and a value, as in "title: Play"`)
		return values
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key := strings.ToLower(pair[0].Value)
		switch {
		case (key == "colour" || key == "color") && slices.Contains(known, "accent"):
			y.fail(y.at(pair[0]), `%s is not a setting; did you mean "accent"?`, words.Quote(pair[0].Value))
		case !slices.Contains(known, key):
			y.fail(y.at(pair[0]), "%s is not a setting; %s", words.Quote(pair[0].Value), words.Suggest(key, known))
		case values[key] != nil:
			y.fail(y.at(pair[0]), "%s is given twice; keep one of them", words.Quote(key))
		default:
			values[key] = pair[1]
		}
	}
	return values
}

// text returns a value as it was typed, or "" if n is nil.
func (y yamlFile) text(n *yaml.Node) string {
	if n == nil {
		return ""
	}
	if n.Kind != yaml.ScalarNode {
		y.fail(y.at(n), "this setting takes one value, on the same line as its key")
		return ""
	}
	return strings.TrimSpace(n.Value)
}
