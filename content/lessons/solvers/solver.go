//go:build ignore

// Three ways to solve Kayles. Run it as: go run solver.go values 1+11 4
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
)

// region search
// splits lists what each move leaves to its left and right.
func splits(size int) (all [][]int) {
	for take := 1; take <= 2; take++ {
		for left := range size - take + 1 {
			all = append(all, []int{left, size - take - left})
		}
	}
	return all
}

// tidy drops the empty rows, and puts the shortest first.
func tidy(rows []int) []int {
	slices.Sort(rows)
	return slices.DeleteFunc(rows, func(n int) bool { return n == 0 })
}

func moves(rows []int) (all [][]int) {
	for i, size := range rows {
		for _, pieces := range splits(size) {
			after := slices.Concat(rows[:i], rows[i+1:], pieces)
			all = append(all, tidy(after))
		}
	}
	return all
}

func wins(rows []int) bool {
	for _, after := range moves(rows) {
		if !wins(after) {
			return true
		}
	}
	return false
}

// endregion

// region remember
var memory = map[string]bool{}

func recall(rows []int) bool {
	key := fmt.Sprint(rows)
	if _, known := memory[key]; !known {
		lost := func(after []int) bool { return !recall(after) }
		memory[key] = slices.ContainsFunc(moves(rows), lost)
	}
	return memory[key]
}

// endregion

// region values
var table = map[int]int{}

func value(size int) int {
	if _, known := table[size]; !known {
		reached := map[int]bool{}
		for _, pieces := range splits(size) {
			reached[value(pieces[0])^value(pieces[1])] = true
		}
		mex := 0
		for reached[mex] {
			mex++
		}
		table[size] = mex
	}
	return table[size]
}

func winsByValue(rows []int) bool {
	total := 0
	for _, size := range rows {
		total ^= value(size)
	}
	return total != 0
}

// endregion

func main() {
	log.SetFlags(0)
	solvers := map[string]func([]int) bool{"search": wins, "remember": recall, "values": winsByValue}
	if len(os.Args) < 2 || solvers[os.Args[1]] == nil {
		log.Fatal("usage: solver search|remember|values POSITION...")
	}
	for _, position := range os.Args[2:] {
		var rows []int
		pins := 0
		for _, text := range strings.Split(position, "+") {
			size, err := strconv.Atoi(text)
			if err != nil || size < 0 || size > 300-pins {
				log.Fatalf("%s: write rows such as 1+11, with at most 300 pins", position)
			}
			rows, pins = append(rows, size), pins+size
		}
		winner := "second"
		if solvers[os.Args[1]](tidy(rows)) {
			winner = "first"
		}
		fmt.Println(position, winner)
	}
}
