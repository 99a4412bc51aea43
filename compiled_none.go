//go:build !release

package main

import "io/fs"

func compiledWasm() fs.FS { return nil }
