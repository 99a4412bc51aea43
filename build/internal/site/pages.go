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

		// Free play.
		{"play/", "Play", inHeader, (*site).addPlay},
		{"teachers/projector/", "Projector view", elsewhere, (*site).addProjector},

		// Practice.
		{"puzzles/", "Puzzles", inHeader, (*site).addPuzzles},

		// The lab.
		{"lab/", "Lab", inHeader, (*site).addLab},

		// The race game.
		{"myles/", "Myles", inHeader, (*site).addMyles},

		// Results, words and files.
		{"progress/", "Progress", inHeader, (*site).addProgress},

		// For teachers.
		{teachersPath, "Teachers", inHeader, (*site).addTeachers},

		// Look-up.
		{"glossary/", "Glossary", inFooter, (*site).addGlossary},
	}
}
