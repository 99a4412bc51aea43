// Kayles builds and previews the Club Kayles site, and solves Kayles and Myles
// positions at the command line. Run "kayles help" for the commands.
//
// The program carries its own source, from which it compiles the site's
// WebAssembly, and the built-in course. The build tag nocourse leaves the
// course out. The tag release adds the WebAssembly ready made, so that the
// program needs no Go.
package main

import (
	"embed"
	"os"

	"github.com/club-kayles/kayles/internal/cli"
)

//go:embed *.go go.mod go.sum LICENSE app build engine internal puzzles static
var source embed.FS

func main() {
	os.Exit(cli.Run(cli.Env{
		Stdin:    os.Stdin,
		Stdout:   os.Stdout,
		Stderr:   os.Stderr,
		Source:   source,
		Course:   builtInCourse(),
		Manual:   builtInManual(),
		Compiled: compiledWasm(),
	}, os.Args[1:]))
}
