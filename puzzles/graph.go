package puzzles

import (
	"strings"

	"github.com/club-kayles/kayles/engine/octal"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// A Graph asks for every position that a game can reach to be marked won or lost (the kind "graph").
type Graph struct {
	Rules Rules
	// Nodes run from the start to the end of the game, by the number of pins standing.
	Nodes []Node
}

// A Node is a position, and the places in Nodes of those one move away.
type Node struct {
	Position octal.Position
	Next     []int
}

// Name is the position's sizes, or "end" once no pin stands.
func (n Node) Name() string { return words.If(n.Position.Pins() == 0, "end", n.Position.Shape()) }

// A Colour is the learner's mark on a node.
type Colour int

// A node is won or lost for the player to move.
const (
	Blank Colour = iota
	Won
	Lost
)

// String implements fmt.Stringer.
func (c Colour) String() string { return [...]string{"not marked", "won", "lost"}[c] }

func readGraph(r *spec.Reader) Task {
	const mostPlaces, mostAbreast = 9, 4
	gr := &Graph{Rules: ReadRules(r)}
	start := gr.Rules.ReadPosition(r, "position", mostPlaces)
	if r.Failed() {
		return gr
	}
	found := []octal.Position{start}
	for i := 0; i < len(found); i++ {
		for _, group := range gr.Rules.Different(found[i]) {
			if next := gr.Rules.After(found[i], group[0]); placeOf(found, next) < 0 {
				found = append(found, next)
			}
		}
	}
	var sorted []octal.Position
	for pins := start.Pins(); pins >= 0; pins-- {
		before := len(sorted)
		for _, p := range found {
			if p.Pins() == pins {
				sorted = append(sorted, p)
			}
		}
		if len(sorted)-before > mostAbreast || len(found) == 1 {
			r.Fail("position", "this game reaches "+words.Count(len(found), "position")+"; a graph needs at least 2, and at most 4 with any one number of pins")
		}
	}
	for _, p := range sorted {
		node := Node{Position: p}
		for _, group := range gr.Rules.Different(p) {
			node.Next = append(node.Next, placeOf(sorted, gr.Rules.After(p, group[0])))
		}
		gr.Nodes = append(gr.Nodes, node)
	}
	return gr
}

func placeOf(positions []octal.Position, p octal.Position) int {
	for i, q := range positions {
		if q.Shape() == p.Shape() {
			return i
		}
	}
	return -1
}

// Colour returns the true colour of node i.
func (gr *Graph) Colour(i int) Colour {
	if gr.Rules.Wins(gr.Nodes[i].Position) {
		return Won
	}
	return Lost
}

// Exits says where node i leads.
func (gr *Graph) Exits(i int) string {
	var names []string
	for _, next := range gr.Nodes[i].Next {
		names = append(names, gr.Nodes[next].Name())
	}
	if names == nil {
		return "There is no move from here."
	}
	return "From " + gr.Nodes[i].Name() + " you can move to " + words.List(names, "or") + "."
}

// lowestWrong is the node nearest the end that colours has wrong or blank, or -1.
func (gr *Graph) lowestWrong(colours []Colour) int {
	i := len(gr.Nodes) - 1
	for i >= 0 && i < len(colours) && colours[i] == gr.Colour(i) {
		i--
	}
	return i
}

func (gr *Graph) reason(i int) string {
	node := gr.Nodes[i]
	for _, next := range node.Next {
		if gr.Colour(next) == Lost {
			return "From " + node.Name() + " you can move to " + gr.Nodes[next].Name() + ", which is lost for the other player."
		}
	}
	if node.Next == nil {
		return "At " + node.Name() + " you have no move: the other player made the last one."
	}
	return "Every move from " + node.Name() + " hands the other player a won position."
}

// Judge marks a colour for each node, and returns the node to look at again, or -1.
func (gr *Graph) Judge(colours []Colour) (Verdict, int) {
	for i := len(gr.Nodes) - 1; i >= 0; i-- {
		if i >= len(colours) || colours[i] == Blank {
			return Verdict{Message: "Mark every position first. " + words.Capital(gr.Nodes[i].Name()) + " is still blank."}, i
		}
	}
	if i := gr.lowestWrong(colours); i >= 0 {
		return Verdict{Complete: true, Message: "Not yet. Look at the lowest mistake, and then at what stands above it. " + gr.reason(i)}, i
	}
	return Verdict{true, true, "All correct. So " + gr.Nodes[0].Name() + " is " + gr.Colour(0).String() + " for the player to move."}, -1
}

// Subject implements Task.
func (gr *Graph) Subject() string { return gr.Rules.String() + "|" + gr.Nodes[0].Position.String() }

// Question implements Task.
func (gr *Graph) Question() string {
	return "Is " + gr.Nodes[0].Name() + " won or lost? Work up from the end."
}

// Hints implements Task.
func (gr *Graph) Hints() []string { return gr.HintsFor(nil) }

// HintsFor leads to the lowest node that colours does not have right.
func (gr *Graph) HintsFor(colours []Colour) []string {
	i := max(gr.lowestWrong(colours), 0)
	return []string{
		"Work from the bottom. Can the player to move reach a position that is marked lost?",
		"Look at " + gr.Nodes[i].Name() + ". " + gr.Exits(i),
		gr.reason(i) + " So mark it " + gr.Colour(i).String() + ".",
	}
}

// Solution implements Task.
func (gr *Graph) Solution() string {
	var lost []string
	for i, node := range gr.Nodes {
		if gr.Colour(i) == Lost {
			lost = append(lost, node.Name())
		}
	}
	return "Lost: " + strings.Join(lost, ", ") + ". All the others are won."
}

// Sheet implements Task.
func (gr *Graph) Sheet() Sheet {
	sheet := Sheet{Task: gr.Rules.Reminder() + "Go down the list. Is each position won or lost for the player to move?"}
	for i := len(gr.Nodes) - 1; i >= 0; i-- {
		prompt := words.If(gr.Nodes[i].Next == nil, words.Capital(gr.Nodes[i].Name())+". ", "") + gr.Exits(i)
		sheet.Parts = append(sheet.Parts, Part{Prompt: prompt, Options: []string{"Won", "Lost"}})
	}
	return sheet
}

// Luck implements Task.
func (gr *Graph) Luck() float64 { return 1 / float64(uint64(1)<<len(gr.Nodes)) }
