package site

// A builtIn is a page, or a family of pages, that every course gets.
type builtIn struct {
	path  string
	label string
	place place
	write func(*site)
}

// A place says where a built-in page is linked from.
type place int

const (
	inHeader place = iota
	inFooter
	elsewhere // another page links to it
)

// builtIns lists the built-in pages in the order of their links. Each has a
// file of its own here, and its path in the course package's builtInPages.
func builtIns() []builtIn {
	return []builtIn{
		{"", "Learn", inHeader, (*site).addHome},
		{"play/", "Play", inHeader, (*site).addPlay},
		{"teachers/projector/", "Projector view", elsewhere, (*site).addProjector},
		{"puzzles/", "Puzzles", inHeader, (*site).addPuzzles},
		{"lab/", "Lab", inHeader, (*site).addLab},
		{"myles/", "Myles", inHeader, (*site).addMyles},
		{"progress/", "Progress", inHeader, (*site).addProgress},
		{teachersPath, "Teachers", inHeader, (*site).addTeachers},
		{"glossary/", "Glossary", inFooter, (*site).addGlossary},
	}
}
