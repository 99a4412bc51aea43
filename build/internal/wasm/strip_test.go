package wasm

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestStrippedProgramCollectsAndRecovers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs node")
	}
	file := filepath.Join(t.TempDir(), "stress")
	if err := compileOne(t.Context(), "../../..", "./build/internal/wasm/testdata/stress", file); err != nil {
		t.Fatal(err)
	}
	goroot, err := runGo(t.Context(), ".", "", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), file).CombinedOutput()
	for _, want := range []string{"37507500\n", "index out of range [2] with length 0", "nil"} {
		if err != nil || !strings.Contains(string(out), want) {
			t.Errorf("have %v and %q, want %q", err, out, want)
		}
	}
	module, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if strings.HasPrefix(runtime.Version(), tunedFor) && bytes.Contains(module, []byte("main.caught")) {
		t.Error("the names of functions are still in the wasm")
	}
}
