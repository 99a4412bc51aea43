// Kayles builds and previews the Club Kayles site, and solves Kayles and Myles
// positions at the command line. Run "kayles help" for the commands.
package main

import (
	"os"

	"github.com/club-kayles/kayles/internal/cli"
)

func main() {
	env := cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(env, os.Args[1:]))
}
