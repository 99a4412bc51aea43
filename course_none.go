//go:build nocourse

package main

import "io/fs"

// builtInCourse is left out when the course on disk is to be used, because a
// file name that go:embed refuses, such as "what's-next.md", would stop the compile.
func builtInCourse() fs.FS { return nil }

// builtInManual is needed only beside a copy of the course.
func builtInManual() fs.FS { return nil }
