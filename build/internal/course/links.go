package course

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/club-kayles/kayles/internal/words"
)

// A reference is a link to an id, which can be checked only when every page has been read.
type reference struct {
	at           place
	page, anchor string
}

var (
	scheme   = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9+.-]*:`)
	bareHost = regexp.MustCompile(`(?i)^(//|www\.|([\w-]+\.)+(com|org|net|edu|gov|info|io|uk)(/|$))`)
	bareMail = regexp.MustCompile(`^[^\s/@]+@[a-zA-Z][\w-]*(\.[\w-]+)+$`)
)

// How to mend a link to something that has gone, when nothing like it is left.
const (
	mendLink   = "; put the name of another lesson between the round brackets, or remove the link and keep its words"
	mendAnchor = "; after the #, put a heading in lower case with hyphens for spaces, or remove the # and what follows it"
)

// resolve checks where a link leads and returns its address in the site.
func (d *document) resolve(at place, link string) string {
	link = strings.TrimSpace(link)
	switch kind := strings.ToLower(scheme.FindString(link)); {
	case kind == "https:" || kind == "http:" || kind == "mailto:":
		if u, err := url.Parse(link); err != nil || u.Host == "" && u.Opaque == "" {
			d.fail(at, "the link %s is not a whole address", words.Quote(link))
		}
		return link
	case kind != "":
		d.fail(at, "a link may not start with %s; use https:, mailto: or the name of a page in this course", words.Quote(kind))
		return ""
	case link == "":
		d.fail(at, "this link has nothing between its round brackets")
		return ""
	case bareHost.MatchString(link):
		d.fail(at, "a link to another site must start with https://")
		return ""
	case bareMail.MatchString(link) && !d.hasFile(link):
		d.fail(at, "a link to an email address must start with mailto:")
		return ""
	}

	name, anchor, _ := strings.Cut(link, "#")
	name, query, _ := strings.Cut(name, "?")
	name = decodePath(name)
	page, ok := d.pageNamed(name)
	switch {
	case !ok && path.Ext(name) != "" && !pageName.MatchString(name) && path.Ext(name) != ".html":
		return d.download(at, name) + words.If(anchor != "", "#"+anchor, "")
	case !ok:
		d.deadLink(at)(at, "the link %s leads nowhere: this course has no such page%s", words.Quote(link), cmp.Or(didYouMean(page, d.pages), mendLink))
		return ""
	}
	address := words.If(name == "", "", rootMark+escapePath(page)) + words.If(query != "", "?"+query, "")
	switch {
	case anchor == "":
		return address
	case strings.Contains(anchor, "="): // a widget's state, not an id
		return address + "#" + anchor
	}
	anchor = strings.ToLower(decodePath(anchor))
	d.references = append(d.references, reference{at, page, anchor})
	return address + "#" + escapePath(anchor)
}

// deadLink returns the way to report a link whose target has gone. In a class
// plan it is only a warning: the plans name every lesson, and any may be deleted.
func (l *loader) deadLink(at place) func(place, string, ...any) {
	if strings.EqualFold(path.Dir(at.file), "teachers") {
		return l.warn
	}
	return l.fail
}

func (d *document) hasFile(name string) bool {
	_, err := d.locate(d.page.Source, decodePath(name))
	return err == nil
}

// decodePath reads a path as a browser or Windows would have it.
func decodePath(name string) string {
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	return strings.ReplaceAll(name, `\`, "/")
}

// pageNamed returns the page that a link means, whether it gives the page's
// address, its slug or its file. If there is none, it returns its best reading of name.
func (d *document) pageNamed(name string) (page string, ok bool) {
	name = strings.TrimSuffix(strings.ToLower(name), "index.html")
	if name == "" || name == "." || name == "./" {
		return d.page.Path, true
	}
	dir, file := path.Split(name)
	if _, slug, ok := splitName(file); ok {
		name = dir + slug
	}
	name = strings.TrimPrefix(strings.Trim(path.Clean("/"+name), "/")+"/", "lessons/")
	if name == "/" {
		return "", true
	}
	if sibling := "teachers/" + name; strings.HasPrefix(d.page.Path, "teachers/") && d.pages[sibling] {
		return sibling, true
	}
	if _, slug, _ := splitName(strings.TrimSuffix(name, "/") + ".md"); !d.pages[name] && path.Ext(name) == "" && d.pages[slug+"/"] {
		return slug + "/", true
	}
	return name, d.pages[name]
}

func (l *loader) checkAnchors() {
	for _, r := range l.references {
		// The ids on a built-in page are not known here.
		if ids, known := l.anchors[r.page]; known && !ids[r.anchor] {
			l.deadLink(r.at)(r.at, "the page %s has no heading or puzzle %s%s", r.page, words.Quote(r.anchor), cmp.Or(didYouMean(r.anchor, ids), mendAnchor))
		}
	}
}
