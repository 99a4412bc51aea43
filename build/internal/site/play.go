package site

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

func (s *site) addPlay() {
	s.addPage(page{path: "play/", title: "Play", description: "Set up any position, and play the computer or a friend.", wide: true, class: "arena", body: g.Group{
		pageHead("", "Play", "Against the computer, or a friend."),
		s.widget("play", "position: 11"),
		h.Div(h.Class("arena-notes"),
			arenaNote("Positions", "Type the sizes of the rows, as <code>1+11</code>, or draw them, as <code>oo.ooo</code>. For a circle, type <code>ring 13</code>. The board holds 200 pins."),
			arenaNote("Opponents", "Easy guesses until three pins are left. Medium knows one trick, and sees to the end from eight pins. Perfect never misses a win."),
			arenaNote("Keys", "Tab to the board. The arrow keys move along it, and Space picks a pin. Tab again to knock your pins down.")),
	}})
}

func (s *site) addProjector() {
	s.addPage(page{path: "teachers/projector/", title: "Projector view", description: "Large pins, for the class against the computer.", wide: true, class: "arena projector", body: g.Group{
		h.H1(h.Class("visually-hidden"), g.Text("Projector view")),
		s.widget("play", "position: 9\nprojector: yes"),
		h.Div(h.Class("arena-notes"),
			arenaNote("Before the lesson", "Set up a game and bookmark it. Your browser’s full-screen key makes the pins larger still."),
			arenaNote("With the class", "Pupils call out pins by number. Pick them, take a vote, and only then knock them down."),
			arenaNote("After a loss", "Undo one move at a time and ask: could we still win from here? Explain settles it.")),
	}})
}

// arenaNote is a short paragraph under a heading. Its text is fixed HTML.
func arenaNote(title, html string) g.Node { return h.Div(h.H2(g.Text(title)), h.P(g.Raw(html))) }
