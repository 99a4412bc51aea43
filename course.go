//go:build !nocourse

package main

import (
	"embed"
	"io/fs"
)

//go:embed content
var content embed.FS

func builtInCourse() fs.FS {
	course, _ := fs.Sub(content, "content") // fails only for a malformed name
	return course
}
