package course

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // these three register their formats with image.DecodeConfig
	_ "image/jpeg"
	_ "image/png"
	"io"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/club-kayles/kayles/internal/words"
)

// A picture is a file that has been copied into the site. Its size, 0 if it is
// not known, lets the page keep room for it while it loads.
type picture struct {
	address       string
	width, height int
}

func pictureTypes() []string {
	return []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg"}
}

func (d *document) figure(n *ast.Image) g.Node {
	caption := d.sentence(d.sheet, d.at(n), string(n.Title))
	return h.Figure(h.Class("picture"), d.view(n), g.If(!caption.Empty(), h.FigCaption(g.Raw(caption.html))))
}

func (d *document) image(n *ast.Image) g.Node {
	at, name, alt := d.at(n), decodePath(unescape(n.Destination)), d.plain(n)
	if strings.Contains(name, "//") {
		d.fail(at, "a picture cannot come from another site, since lessons must work offline; save it beside this file and give its name")
		return nil
	}
	if name == "" {
		d.fail(at, "put the name of the picture's file between the round brackets")
		return nil
	}
	if !slices.Contains(pictureTypes(), strings.ToLower(path.Ext(name))) {
		d.fail(at, "%s is not a picture that every browser shows; use a %s file", words.Quote(name), words.List(pictureTypes(), "or"))
		return nil
	}
	p, err := d.copyFile(name)
	if err != nil {
		d.fail(at, "the picture %s %v", words.Quote(name), err)
		return nil
	}
	if alt == "" {
		d.warn(at, "describe this picture between its square brackets, for pupils who cannot see it")
	}
	return h.Img(h.Src(p.address), h.Alt(alt),
		g.If(p.width > 0 && p.height > 0, g.Group{h.Width(strconv.Itoa(p.width)), h.Height(strconv.Itoa(p.height))}))
}

// download returns the address of a linked file.
func (d *document) download(at place, name string) string {
	if slices.Contains([]string{".htm", ".xhtml", ".shtml", ".xml", ".svgz"}, strings.ToLower(path.Ext(name))) {
		d.fail(at, "the file %s could run scripts as part of the site, so it is not copied; link to a PDF instead", words.Quote(name))
		return ""
	}
	p, err := d.copyFile(name)
	if err != nil {
		d.fail(at, "the file %s %v", words.Quote(name), err)
	}
	return p.address
}

func (d *document) copyFile(name string) (picture, error) {
	source, err := d.locate(d.page.Source, name)
	if err != nil {
		return picture{}, err
	}
	if p, copied := d.pictures[source]; copied {
		return p, nil
	}
	data, err := d.read(source, maxFileBytes)
	if err != nil {
		return picture{}, err
	}
	total := len(data)
	for _, other := range d.course.Files {
		total += len(other)
	}
	if total > maxAllFileBytes {
		return picture{}, fmt.Errorf("takes the course's pictures and files past their limit of %d MB in all", maxAllFileBytes/1_000_000)
	}
	dir, file := path.Split(source)
	target := FilesPath + strings.ToLower(dir) + file
	p := picture{address: rootMark + escapePath(target)}
	if p.width, p.height, err = measure(source, data); err != nil {
		return picture{}, err
	}
	d.course.Files[target], d.pictures[source] = data, p
	return p, nil
}

func measure(name string, data []byte) (width, height int, err error) {
	if strings.EqualFold(path.Ext(name), ".svg") {
		return measureSVG(data)
	}
	// A browser shows more formats than Go reads, so a failure here only costs the size.
	config, _, _ := image.DecodeConfig(bytes.NewReader(data))
	return config.Width, config.Height, nil
}

// measureSVG also refuses scripts, which would run if the picture were opened by itself.
func measureSVG(data []byte) (width, height int, err error) {
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for first := true; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && !first {
			return width, height, nil
		}
		if err != nil {
			return 0, 0, errors.New("is damaged, or is not SVG; save it again")
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		if element.Name.Local == "script" || slices.ContainsFunc(element.Attr, runsScript) {
			return 0, 0, errors.New("has a script in it; save it again as plain SVG, or as PNG")
		}
		if first {
			width, height = svgSize(element.Attr)
			first = false
		}
	}
}

func runsScript(a xml.Attr) bool {
	value := strings.ToLower(strings.Join(strings.Fields(a.Value), ""))
	return strings.HasPrefix(a.Name.Local, "on") || a.Name.Local == "srcdoc" || strings.Contains(value, "javascript:")
}

func svgSize(attrs []xml.Attr) (width, height int) {
	values := map[string]string{}
	for _, a := range attrs {
		values[a.Name.Local] = a.Value
	}
	pixels := func(s string) int {
		n, _ := strconv.ParseFloat(strings.TrimSuffix(s, "px"), 64)
		return int(math.Round(n))
	}
	width, height = pixels(values["width"]), pixels(values["height"])
	if box := strings.Fields(strings.ReplaceAll(values["viewBox"], ",", " ")); len(box) == 4 && (width == 0 || height == 0) {
		return pixels(box[2]), pixels(box[3])
	}
	return width, height
}
