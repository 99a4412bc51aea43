// Package octal holds the rules and solvers of Kayles and the other octal
// games, in which two players take turns to knock down adjoining pins.
//
// A [Game] is a set of rules, a [Position] is the pins that stand, and a
// [Solver] says who wins and how. A [Table] computes the Sprague-Grundy value
// of each row from the rules, and finds and proves their period, after which a
// row of any length costs one look-up.
//
// Errors are whole sentences, fit to show to a learner. Match them with
// [errors.Is] against the Err values.
package octal
