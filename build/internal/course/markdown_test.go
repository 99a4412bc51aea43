package course

import (
	"html"
	"strings"
	"testing"
)

func TestProseSurvives(t *testing.T) {
	for _, text := range []string{
		"(*1, *2) and 2*3 + 4*5",
		"*1 + *2 = *3, and *1+*2 too",
		"a*b + c*d and (a+b)*(c+d)*(e)",
		"*n+*m and x**2 + y**2",
		"a<b and b>c",
		"K_1 + K_3 and 1--2...",
		"[0, 1](2 or 3) and [a [b",
		"$5 or $6, $5-$6",
		"{{0, 1}, {2}} & {0}",
	} {
		have := render(t, text)
		inner := strings.TrimSuffix(strings.TrimPrefix(have, "<p>"), "</p>")
		if html.UnescapeString(inner) != text || strings.Contains(inner, "<") {
			t.Errorf("%s: have %s", text, have)
		}
	}
}

func TestMarkdown(t *testing.T) {
	const puzzle = "~~~puzzle\nid: five\nkind: win\nposition: 5\n~~~\n"
	for _, c := range []struct{ markdown, want string }{
		{"*one* **2** *13 pins*, un**do**ne", "<em>one</em> <strong>2</strong> <em>13 pins</em>, un<strong>do</strong>ne"},
		{`"*Hi*," said **Sam**'s 'twin'. ~"a"~`, "“<em>Hi</em>,” said <strong>Sam</strong>’s ‘twin’. <code>&#34;a&#34;</code>"},
		{"one\\\ntwo  \nthree \\* &times;", "one<br>two three * ×"},
		{"a\n\n\tindented\n\nb", "<p>a</p><p>indented</p><p>b</p>"},
		{"- a\n\n- b", "<ul><li>a</li><li>b</li></ul>"},
		{"a <https://b.example> c ![d](pins.svg) e", `</a> c <img src="../files/lessons/pins.svg" alt="d" width="100" height="20"> e`},
		{"2\xd7\xa03 \x93caf\xe9\x94", "2× 3 “café”"},
		{"See https://a.example/b_c_d. Or ftp://e.example", `See <a href="https://a.example/b_c_d">https://a.example/b_c_d</a>. Or ftp://e.example`},
		{"[see https://a.example](twins)", `<a href="../twins/">see https://a.example</a>`},
		{"3. three", `<ol start="3"><li>three</li></ol>`},
		{"| | a |\n|-|-:|\n|b|c|", `<tr><td></td><th scope="col" class="align-right">a</th></tr>`},

		{"$G(n_0) <= 2^{k+1} - mex {1}$", "<var>G</var>(<var>n</var><sub>0</sub>) ≤ 2<sup><var>k</var>+1</sup> − mex {1}"},
		{"$$\na \\oplus b < c\n$$", `<span class="formula formula-displayed"><var>a</var> ⊕ <var>b</var> &lt; <var>c</var></span>`},

		{"{{Value 1+11}} {{winner 9; misere}} {{period; game: dawson}} {{start double}}", "7 the second player 34 142"},
		{"{{winner 1+4 = second; say: you'd\nlose}}", "you’d lose"},
		{"{{moves 1+11 = 6, 10}}; {{moves 2+2 = none}}", "pin 6 or pin 10; no move"},
		{"{{period 0.16}}", "149,459"},
		{"{{value 1000000000000000000}}", "<p>1</p>"},

		{"[a](twins) [b](../twins/#two-and-two) [c](01-Twins.md#Copying)", `<a href="../twins/">a</a> <a href="../twins/#two-and-two">b</a> <a href="../twins/#copying">c</a>`},
		{"[a](/play#v=1&p=4) [b](../) [c](glossary#twins) [d](9-six)", `<a href="../play/#v=1&amp;p=4">a</a> <a href="../">b</a> <a href="../glossary/#twins">c</a> <a href="../six/">d</a>`},
		{"[a](#b) [c](solver.py)\n## B", `<a href="#b">a</a> <a href="../files/lessons/solver.py">c</a>`},
		{`![A "row"](./pins.svg "Five *pins*")`, `<img src="../files/lessons/pins.svg" alt="A “row”" width="100" height="20"><figcaption>Five <em>pins</em></figcaption>`},

		{"## Five\n## Five\n" + puzzle, `<h2 id="five-2">Five</h2><h2 id="five-3">Five</h2>`},
		{"#### Deep\n# Top", `<h2 id="deep">Deep</h2><h2 id="top">Top</h2>`},
		{puzzle + "~~~reveal\nText\n~~~", `<details class="reveal" data-reveal="five">`},
		{"~~~reveal\npuzzle: five\ntitle: Why\nNote: this\n~~~\n" + puzzle, `data-reveal="five"><summary>Why</summary><div class="prose"><p>Note: this</p>`},
		{"~~~note\na\n~~~text\nb\n~~~\nc\n~~~\nd", "<code>b</code></pre><p>c</p></div></div><p>d</p>"},
		{"- a\n  ~~~text\n  b\n    c\n  ~~~\n- d", "<code>b\n  c</code></pre></li><li>d</li>"},
		{"a\n~~~claim\nposition: ring 13\nwinner: second\nmoves: none\n~~~\nb", "<p>a</p><p>b</p>"},
		{"~~~listing\nfile: solver.py\nregion: mex\n~~~", `<code><span class="k">def</span> <span class="nf">mex</span>(`},
	} {
		if have := render(t, c.markdown); !strings.Contains(have, c.want) {
			t.Errorf("%q:\nhave %s\nwant %s", c.markdown, have, c.want)
		}
	}
}

func TestExcerpt(t *testing.T) {
	const file = "a\n\t// region outer\n\tb\n\t// region inner\n\t\tc\n\t// endregion\n\td\n\t// endregion\ne\n# region open\nf"
	for region, want := range map[string]string{"outer": "b|\tc|d", "inner": "c", "": "a|\tb|\t\tc|\td|e|f", "open": "", "absent": ""} {
		lines, ok := excerpt(file, region)
		if have := strings.Join(lines, "|"); ok != (want != "") || ok && have != want {
			t.Errorf("region %q: have %q, %v; want %q", region, have, ok, want)
		}
	}
}
