package puzzles

import (
	"strconv"
	"strings"

	"github.com/club-kayles/kayles/engine/nim"
	"github.com/club-kayles/kayles/internal/words"
	"github.com/club-kayles/kayles/puzzles/spec"
)

// readLists reads a key that stands on 1 to 12 lines, each a list of from
// fewest to most whole numbers, none above largest.
func readLists(r *spec.Reader, key string, fewest, most, largest int) [][]int {
	lines := r.All(key)
	if len(lines) == 0 {
		r.Need(key)
	}
	if len(lines) > maxItems {
		r.FailNth(key, maxItems, "there can be at most "+strconv.Itoa(maxItems)+" "+words.Quote(key)+" lines")
	}
	var lists [][]int
	for i, line := range lines {
		fields := strings.FieldsFunc(strings.ReplaceAll(strings.ToLower(line), "and", " "), func(c rune) bool { return strings.ContainsRune(" ,+{}()[]", c) })
		var list []int
		for _, field := range fields {
			if n, err := strconv.Atoi(field); err == nil && n >= 0 && n <= largest {
				list = append(list, n)
			}
		}
		if len(list) != len(fields) || len(list) < fewest || len(list) > most {
			r.FailNth(key, i, words.Quote(line)+" should be "+words.If(fewest < most, strconv.Itoa(fewest)+" to ", "")+strconv.Itoa(most)+
				" whole numbers with commas between them, none above "+strconv.Itoa(largest))
			continue
		}
		r.RespellNth(key, i, joined(list, ", "))
		lists = append(lists, list)
	}
	return lists
}

func joined(numbers []int, between string) string {
	return strings.Join(words.Digits(numbers), between)
}

// DescribeHeaps puts the heaps that are not empty in words: "a heap of 4", "heaps of 3 and 5".
func DescribeHeaps(heaps nim.Heaps) string {
	var sizes []int
	for _, size := range heaps {
		if size > 0 {
			sizes = append(sizes, size)
		}
	}
	if len(sizes) == 0 {
		return "no counters"
	}
	return words.Plural(len(sizes), "a heap/heaps") + " of " + words.List(words.Digits(sizes), "and")
}

func spellSum(heaps nim.Heaps) string {
	return joined(heaps, " ⊕ ") + " = " + strconv.Itoa(heaps.Sum())
}

// powers writes n as its powers of two, largest first: "8 + 4 + 1".
func powers(n int) string {
	text := ""
	for power := 1; power <= n; power *= 2 {
		if n&power != 0 {
			text = strconv.Itoa(power) + words.If(text == "", "", " + ") + text
		}
	}
	return words.If(n == 0, "0", text)
}

func nameCut(heaps nim.Heaps, m nim.Move) string {
	return "the heap of " + strconv.Itoa(heaps[m.Heap]) + " down to " + strconv.Itoa(m.Leave)
}

// readBalance reads "Which extra heap makes these heaps lost?".
func readBalance(r *spec.Reader) Task {
	f := &Form{
		Task:     "Add one more heap, so that the player to move is lost. How many counters does it hold?",
		question: "Which heap is missing?",
		hints: []string{
			"Write each heap in binary, one above the other. In a lost position, how many 1s does a column hold?",
			"Heaps of 1, 4 and 5 are lost: they are 1, 4 and 4 + 1, so each power of two has a partner. Which powers lack one here?",
		},
	}
	for _, list := range readLists(r, "heaps", 1, 4, maxColumnHeap) {
		heaps := nim.Heaps(list)
		sum := heaps.Sum()
		f.subject += "|" + joined(heaps, ",")
		f.Items = append(f.Items, Item{
			Part:   Part{Prompt: words.Capital(DescribeHeaps(heaps))},
			Answer: strconv.Itoa(sum),
			Why:    words.If(sum == 0, "Every power of two has a partner already.", "Pair off equal powers of two, and "+powers(sum)+" is left over."),
			nudge: func(given string) string {
				size, _ := strconv.Atoi(given)
				all := append(heaps[:len(heaps):len(heaps)], size)
				if size < 0 {
					return "A heap cannot hold fewer than 0 counters."
				}
				m := all.WinningMoves()[0]
				left, _ := all.Play(m)
				return "With " + DescribeHeaps(all) + ", the first player wins by cutting " + nameCut(all, m) + ". That leaves " + DescribeHeaps(left) + "."
			},
		})
	}
	return f
}
