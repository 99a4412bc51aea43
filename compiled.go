//go:build release

package main

import (
	"embed"
	"io/fs"
)

// "make release" writes this folder before it compiles.
//
//go:embed release/wasm
var compiled embed.FS

func compiledWasm() fs.FS {
	programs, _ := fs.Sub(compiled, "release/wasm") // fails only for a malformed name
	return programs
}
