package puzzles

import "github.com/club-kayles/kayles/puzzles/spec"

// A kind's read asks r for each of its keys. Its result is ignored once r has failed.
type kind struct {
	name string
	read func(r *spec.Reader) Task
}

func kinds() []kind {
	return []kind{
		// Playing Kayles.
		{"win", readWin},
		{"side", readSide},
		{"legal", readLegal},
		{"move", readMove},
		{"moves", readMoves},
		{"winners", readWinners},
		{"opening", readOpening},
		{"graph", readGraph},
		{"order", readOrder},
		{"strategy", readStrategy},
		{"sort", readSort},

		// Values.
		{"cancel", readCancel},
		{"nim", readNim},
		{"balance", readBalance},
		{"zero", readZero},
		{"heap", readHeap},
		{"mex", readMex},
		{"table", readTable},

		// Periods.
		{"period", readPeriod},
		{"exceptions", readExceptions},
		{"evidence", readEvidence},
		{"value", readValue},
		{"code", readCode},
		{"decode", readDecode},

		// Misère play and programs.
		{"endings", readEndings},
		{"visits", readVisits},
		{"bug", readBug},

		// Myles.
		{"myles-legal", readMylesLegal},
		{"myles-pips", readMylesPips},
		{"myles-turn", readMylesTurn},
		{"myles-rolls", readMylesRolls},
		{"myles-walkthrough", readWalkthrough},
	}
}

// Kinds lists the names that "kind:" takes.
func Kinds() []string {
	var names []string
	for _, k := range kinds() {
		names = append(names, k.name)
	}
	return names
}
