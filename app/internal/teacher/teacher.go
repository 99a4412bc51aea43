// Package teacher holds the teacher's tools. They are a wasm of their own,
// which pupils never fetch.
package teacher

import "github.com/club-kayles/kayles/app/internal/ui"

// Program returns every widget of the teacher's pages.
func Program() ui.Program { return ui.Program{} }
