package preview

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a folder must be quiet before it is read: editors save in several steps.
const settle = 40 * time.Millisecond

// Watch calls changed once as soon as it is watching dir, and again after each
// change within it, until ctx ends.
func Watch(ctx context.Context, dir string, changed func()) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("cannot watch for changes: %w", err)
	}
	defer watcher.Close()
	// The parent tells of dir being replaced whole. Edits are still seen without it.
	_ = watcher.Add(filepath.Dir(dir))

	quiet := time.NewTimer(0)
	for {
		select {
		case <-ctx.Done():
			return nil
		case event := <-watcher.Events:
			if inside, err := filepath.Rel(dir, event.Name); err == nil && filepath.IsLocal(inside) {
				quiet.Reset(settle)
			}
		case <-watcher.Errors: // events were lost, so assume the worst
			quiet.Reset(settle)
		case <-quiet.C:
			watchTree(watcher, dir)
			changed()
		}
	}
}

// watchTree adds each folder and link under dir. One that cannot be read is the builder's to report.
func watchTree(watcher *fsnotify.Watcher, dir string) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.Type().IsRegular():
			_ = watcher.Add(filepath.Join(dir, name))
		}
		return nil
	})
}
