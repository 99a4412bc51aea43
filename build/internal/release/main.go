// Release makes, in release/, an archive of kayles for each platform and their
// checksums. Run it from the module's root, as "make release" does. Arguments
// such as linux/amd64 choose the platforms.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/club-kayles/kayles/build/internal/archive"
	"github.com/club-kayles/kayles/build/internal/output"
	"github.com/club-kayles/kayles/build/internal/wasm"
)

const folder = "release"

func main() {
	log.SetFlags(0)
	platforms := os.Args[1:]
	if len(platforms) == 0 {
		platforms = []string{"darwin/amd64", "darwin/arm64", "linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64"}
	}
	if err := release(platforms); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(platforms []string) error {
	// The release build tag embeds this folder.
	if err := wasm.CompileInto(context.Background(), ".", filepath.Join(folder, "wasm")); err != nil {
		return err
	}
	var sums []byte
	for _, name := range platforms {
		system, processor, _ := strings.Cut(name, "/")
		file, data, err := platform{system, processor}.pack()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(folder, file), data, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), file)
		fmt.Println(filepath.Join(folder, file))
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), sums, 0o666)
}

type platform struct{ system, processor string }

// pack returns the name and the bytes of p's archive.
func (p platform) pack() (string, []byte, error) {
	program, err := p.compile()
	if err != nil {
		return "", nil, err
	}
	notices, err := p.licences()
	if err != nil {
		return "", nil, err
	}
	name := "kayles-" + strings.Replace(p.system, "darwin", "macos", 1) + "-" + p.processor
	pack, extension, command := archive.TarGz, ".tar.gz", name+"/kayles"
	if p.system == "windows" {
		pack, extension, command = archive.Zip, ".zip", command+".exe"
	}
	manual, err := output.ReadTree(os.DirFS("."), []string{"LICENSE", "docs"}, func(string) bool { return false })
	if err != nil {
		return "", nil, err
	}
	files := map[string][]byte{command: program, name + "/THIRD-PARTY-LICENSES.txt": notices}
	for file, data := range manual {
		files[name+"/"+file] = data
	}
	data, err := pack(files, command)
	return name + extension, data, err
}

func (p platform) compile() ([]byte, error) {
	dir, err := os.MkdirTemp("", "kayles-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "kayles")
	if _, err := p.runGo("build", "-tags=release", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func (p platform) runGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH="+p.processor, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(bytes.TrimSpace(out)), err
}
