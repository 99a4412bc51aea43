package site

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"strings"
)

const (
	earlyScript = "early.js"
	mainScript  = "main.js"
)

// scripts returns static/js as pages fetch it: in few files, since each request is slow on a weak link.
func (s *site) scripts() map[string][]byte {
	scripts := s.readStatic("js")
	maps.DeleteFunc(scripts, func(name string, _ []byte) bool { return path.Ext(name) != ".js" })
	scripts["wasm_exec.js"] = s.options.WasmExec
	for name, source := range scripts {
		scripts[name] = trimScript(source)
	}
	// These must run before the first paint.
	for _, name := range []string{"boot.js", "store.js", "marks.js"} {
		scripts[earlyScript] = append(scripts[earlyScript], scripts[name]...)
		delete(scripts, name)
	}
	before, main := takeModule(scripts, mainScript)
	scripts[mainScript] = []byte(before + main)
	return scripts
}

var (
	importLine = regexp.MustCompile(`(?m)^import [^"]*"\./(.+)";\n`)
	exported   = regexp.MustCompile(`(?m)^export ((?:async )?(?:function|class|const) (\w+))`)
)

// takeModule removes a module, and all that it imports, from scripts. It returns the imports, each
// in a scope of its own, and the module's own text. An import must not rename what it takes.
func takeModule(scripts map[string][]byte, name string) (before, own string) {
	own = string(scripts[name])
	delete(scripts, name)
	for _, line := range importLine.FindAllStringSubmatch(own, -1) {
		if scripts[line[1]] == nil {
			continue // an earlier import has brought it
		}
		earlier, imported := takeModule(scripts, line[1])
		var names []string
		for _, export := range exported.FindAllStringSubmatch(imported, -1) {
			names = append(names, export[2])
		}
		before += fmt.Sprintf("%sconst {%s} = (() => {\n%sreturn {%[2]s};\n})();\n", earlier, strings.Join(names, ", "), exported.ReplaceAllString(imported, "$1"))
	}
	return before, importLine.ReplaceAllString(own, "")
}
