package site

import (
	"fmt"
	"image/color"
	"math"
)

// A theme holds the colours of static/css/00-tokens.css that an accent must be read against.
type theme struct {
	paper, well color.RGBA
	away        color.RGBA // the direction in which text gains contrast
}

func lightTheme() theme { return theme{paper: rgb(0xfaf5ea), well: rgb(0xf1e8d2), away: rgb(0x000000)} }
func darkTheme() theme  { return theme{paper: rgb(0x1b1813), well: rgb(0x322c22), away: rgb(0xffffff)} }

// accentCSS recolours the links, buttons and labels. The page's policy forbids
// a style attribute, so the colour has to travel in the stylesheet.
func accentCSS(accent color.RGBA) string {
	return ":root{" + lightTheme().tokens(accent) + "}\n" +
		"@media screen and (prefers-color-scheme:dark){:root{" + darkTheme().tokens(accent) + "}}\n"
}

func (t theme) tokens(accent color.RGBA) string {
	text, wash := t.readable(accent)
	return fmt.Sprintf("--accent:%[1]s;--lapis:%[1]s;--on-lapis:%s;--lapis-wash:%s", hexOf(text), hexOf(t.paper), hexOf(wash))
}

// readable darkens or lightens accent no more than it takes to be read on every background.
func (t theme) readable(accent color.RGBA) (text, wash color.RGBA) {
	const enough = 5 // WCAG asks for 4.5; the rest allows for the other tinted panels
	wash = mix(t.paper, accent, 0.12)
	for percent := range 101 {
		text = mix(accent, t.away, float64(percent)/100)
		if min(contrast(text, t.paper), contrast(text, t.well), contrast(text, wash)) >= enough {
			break
		}
	}
	return text, wash
}

func rgb(code uint32) color.RGBA {
	return color.RGBA{R: uint8(code >> 16), G: uint8(code >> 8), B: uint8(code), A: 0xff}
}

func hexOf(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// mix moves from a towards b by a share from 0 to 1.
func mix(a, b color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 {
		return uint8(int(a) + int(math.Round(float64(int(b)-int(a))*share)))
	}
	return color.RGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 0xff}
}

// contrast is the ratio that WCAG defines, from 1 to 21.
func contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
