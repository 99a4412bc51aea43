package wasm

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// underNode compiles a program in testdata as the site's are, and runs it.
func underNode(t *testing.T, name string) (module []byte, output string) {
	t.Helper()
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs node")
	}
	file := filepath.Join(t.TempDir(), name)
	if err := compileOne(t.Context(), "../../..", "./build/internal/wasm/testdata/"+name, file); err != nil {
		t.Fatal(err)
	}
	goroot, err := runGo(t.Context(), ".", "", "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	if module, err = os.ReadFile(file); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "node", filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js"), file).CombinedOutput()
	return module, fmt.Sprint(string(out), err)
}

func TestStrippedProgramCollectsRecoversAndPanics(t *testing.T) {
	module, output := underNode(t, "stress")
	for _, want := range []string{"37507500\n", "index out of range [2] with length 0", "nil", "panic: the end\n", "exit status 2"} {
		if !strings.Contains(output, want) {
			t.Errorf("have %q, want %q in it", output, want)
		}
	}
	if !strings.HasPrefix(runtime.Version(), tunedFor) {
		return
	}
	if bytes.Contains(module, []byte("main.caught")) || bytes.Contains(module, little.AppendUint64(nil, firstPower)) {
		t.Error("the names of functions, or the powers of ten, are still in the wasm")
	}
	if n := bytes.Count(module, []byte(emptyBody)); n < 150 {
		t.Errorf("only %d functions were emptied", n)
	}
}

func TestAProgramThatConvertsFloatsStillCan(t *testing.T) {
	if _, output := underNode(t, "floats"); !strings.HasPrefix(output, "1.25e-70\n") {
		t.Errorf("have %q", output)
	}
}
