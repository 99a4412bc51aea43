package spec

import (
	"slices"
	"strings"
)

// Respell replaces the key's value by its one spelling. An empty value drops the key.
func (r *Reader) Respell(key, value string) { r.RespellNth(key, 0, value) }

// RespellNth does what Respell does, for the nth value of a repeated key.
func (r *Reader) RespellNth(key string, n int, value string) {
	if f := r.nth(key, n); f != nil {
		f.value = value
	}
}

// Seal marks a key whose values give an answer away, so that Canonical obscures them.
func (r *Reader) Seal(key string) { r.sealed = append(r.sealed, key) }

// Keep adds a sealed value that was slow to work out, so that the browser reads
// it from the Canonical text and need not work it out again.
func (r *Reader) Keep(key, value string) {
	r.fields = append(r.fields, field{key: key, value: value, used: true})
	r.Seal(key)
}

// Canonical writes the block again, with its keys in the order they were asked
// for. Blocks that mean the same give the same text, and Read reads it back.
func (r *Reader) Canonical() string {
	var lines []string
	for _, key := range r.asked {
		for _, f := range r.fields {
			switch {
			case f.key != key || f.value == "":
			case slices.Contains(r.sealed, key):
				lines = append(lines, sealMark+key+": "+quote(seal(f.value)))
			default:
				lines = append(lines, key+": "+quote(f.value))
			}
		}
	}
	return strings.Join(lines, "\n")
}
