package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// refuseSources fails if the site's folder, which the user called dir, is no place for a site.
func refuseSources(dir, site string, sources []string) error {
	const advice = "; choose a folder of its own for the site, such as dist"
	for _, source := range sources {
		resolved, err := resolve(source)
		switch {
		case err != nil:
			return err
		case holds(site, resolved):
			return fmt.Errorf("%s holds the sources (%s)"+advice, dir, source)
		case holds(resolved, site):
			return fmt.Errorf("%s is inside the sources (%s)"+advice, dir, source)
		}
	}
	for _, sign := range []string{"go.mod", "course.yaml", "content/course.yaml"} {
		if exists(filepath.Join(site, sign)) {
			return fmt.Errorf("%s holds sources (%s)"+advice, dir, sign)
		}
	}
	// Swapping it would leave the user's shell in a folder that is gone.
	if here, err := resolve("."); err == nil && holds(site, here) {
		return fmt.Errorf("%s is, or holds, the folder you are working in"+advice, dir)
	}
	return nil
}

// resolve returns the absolute path that name leads to through any links. It need not exist yet.
func resolve(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(name)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(name) == name {
		return resolved, err
	}
	parent, err := resolve(filepath.Dir(name))
	if err != nil {
		return "", err
	}
	if target, err := os.Readlink(name); err == nil { // a link to a folder not made yet
		if !filepath.IsAbs(target) {
			target = filepath.Join(parent, target)
		}
		return resolve(target)
	}
	return filepath.Join(parent, filepath.Base(name)), nil
}

// holds reports whether inner is outer or lies within it. It compares the
// folders themselves, since one folder may have names in several cases.
func holds(outer, inner string) bool {
	outerInfo, err := os.Stat(outer)
	if err != nil {
		return false
	}
	for ; ; inner = filepath.Dir(inner) {
		if info, err := os.Stat(inner); err == nil && os.SameFile(outerInfo, info) {
			return true
		}
		if filepath.Dir(inner) == inner {
			return false
		}
	}
}
