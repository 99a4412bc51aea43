package course

import (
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
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(protect(text)), &document); err != nil {
		line := 1
		if match := yamlError.FindStringSubmatch(err.Error()); match != nil {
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

// protect quotes the values that YAML would refuse or cut short, such as
// "title: Kayles: a course", "title: Club #2" and "accent: #2c6a45".
func protect(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "  "), "\n")
	within := -1 // the indent of a key whose value may run on
	for i, line := range lines {
		if within >= 0 && (line == "" || len(line)-len(strings.TrimLeft(line, " ")) > within+1) {
			continue
		}
		within = -1
		if strings.HasPrefix(line, "```") { // copied along with an example
			lines[i] = ""
		}
		match := yamlSetting.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		lead, key, value := match[1], match[2], match[3]
		if lead == " " {
			lead = "" // a stray space, not an indent
		}
		bare := strings.TrimSpace(yamlComment.ReplaceAllString(" "+value, ""))
		if bare != "" {
			within = len(lead)
		}
		structured := bare == "" || strings.ContainsAny(bare[:1], "|>") || strings.EqualFold(key, "parts")
		if !structured && !yamlQuoted.MatchString(value) && (strings.ContainsAny(bare, ":#") || strings.ContainsAny(bare[:1], "\"'*&!%@`[]{},-?")) {
			value = strconv.Quote(bare)
		}
		lines[i] = lead + key + ": " + value
	}
	return strings.Join(lines, "\n")
}

// mapping returns the values of n by key, and refuses the keys that are not known.
func (y yamlFile) mapping(n *yaml.Node, known ...string) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	if n == nil {
		return values
	}
	if n.Kind != yaml.MappingNode {
		y.fail(y.at(n), `this should be a line such as "title: …"`)
		return values
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key := strings.ToLower(pair[0].Value)
		switch {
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
