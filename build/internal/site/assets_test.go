package site

import (
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTrimCSS(t *testing.T) {
	const css = "/* it's\n a note */\na,\nb {\n  content: \"/* kept */\"; /* gone */\n  margin: 0\n    auto;\n}\n"
	if have, want := string(trimCSS([]byte(css))), "a,b {content: \"/* kept */\";margin: 0\nauto;}\n"; have != want {
		t.Errorf("have %q, want %q", have, want)
	}
}

func TestTrimScript(t *testing.T) {
	for source, want := range map[string]string{
		"// a\n/**\n * `b\n */\nif (c) {\n  d('//e');\n}\n": "if (c) {\nd('//e');\n}\n",
		"/** @type {A} */ (b).c();\n":                       "(b).c();\n",
		"// Copyright A\n// Terms\n\n// note\nb();\n":       "// Copyright A\n// Terms\nb();\n",
		"a(`\n  // text\n`);\n":                             "a(`\n  // text\n`);\n",
	} {
		if have := string(trimScript([]byte(source))); have != want {
			t.Errorf("%q: have %q, want %q", source, have, want)
		}
	}
}

func TestEachImportIsJoinedOnceBeforeItsUser(t *testing.T) {
	scripts := map[string][]byte{
		"main.js":  []byte("import { a } from \"./a.js\";\nimport \"./b.js\";\na();\n"),
		"a.js":     []byte("import { b } from \"./b.js\";\nexport function a() {}\n"),
		"b.js":     []byte("const own = 1;\nexport const b = own;\n"),
		"other.js": []byte("other();\n"),
	}
	before, own := takeModule(scripts, "main.js")
	want := "const {b} = (() => {\nconst own = 1;\nconst b = own;\nreturn {b};\n})();\nconst {a} = (() => {\nfunction a() {}\nreturn {a};\n})();\n"
	if before != want || own != "a();\n" || len(scripts) != 1 {
		t.Errorf("have %q and %q, leaving %d scripts", before, own, len(scripts))
	}
}

func TestAnyAccentCanBeRead(t *testing.T) {
	// #767676 is the lightest grey that passes on white.
	if have := contrast(rgb(0x767676), rgb(0xffffff)); math.Abs(have-4.54) > 0.01 {
		t.Fatalf("contrast: have %.2f, want 4.54", have)
	}
	rapid.Check(t, func(t *rapid.T) {
		accent := rgb(rapid.Uint32Range(0, 0xffffff).Draw(t, "accent"))
		for _, theme := range []theme{lightTheme(), darkTheme()} {
			text, wash := theme.readable(accent)
			for _, background := range []color.RGBA{theme.paper, theme.well, wash} {
				if contrast(text, background) < 4.5 {
					t.Errorf("%s cannot be read on %s", hexOf(text), hexOf(background))
				}
			}
		}
	})
	if text, _ := lightTheme().readable(rgb(0x1f4788)); text != rgb(0x1f4788) {
		t.Errorf("a readable colour was changed to %s", hexOf(text))
	}
}

func TestThemesMatchTheStylesheet(t *testing.T) {
	tokens, err := os.ReadFile(staticFiles + "/css/00-tokens.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, theme := range []theme{lightTheme(), darkTheme()} {
		for _, token := range []string{"--paper: " + hexOf(theme.paper), "--well: " + hexOf(theme.well)} {
			if !strings.Contains(string(tokens), token) {
				t.Errorf("00-tokens.css no longer has %q; update accent.go", token)
			}
		}
	}
}
