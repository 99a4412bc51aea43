package cli

import (
	"context"
	"flag"
	"fmt"

	"github.com/club-kayles/kayles/build"
)

func checkCommand() command {
	return command{
		name:    "check",
		usage:   "[-content DIR]",
		summary: "List every problem in a course, by file and line.",
		setup: func(flags *flag.FlagSet) action {
			return withCourse(flags, func(_ context.Context, env Env, builder *build.Builder, content build.Content) error {
				if err := builder.Check(content); err != nil {
					return err
				}
				fmt.Fprintln(env.Stdout, "The course is ready to publish.")
				return nil
			})
		},
	}
}
