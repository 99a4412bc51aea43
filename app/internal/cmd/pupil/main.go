//go:build js && wasm

// The pupil command is the wasm of the pupil's pages.
package main

import (
	"github.com/club-kayles/kayles/app/internal/browser"
	"github.com/club-kayles/kayles/app/internal/pupil"
)

func main() { browser.Serve(pupil.Program()) }
