//go:build !nocourse

package main

import (
	"embed"
	"io/fs"
)

//go:embed content docs
var content embed.FS

func builtInCourse() fs.FS {
	course, _ := fs.Sub(content, "content") // fails only for a malformed name
	return course
}

func builtInManual() fs.FS {
	manual, _ := fs.Sub(content, "docs")
	return manual
}
