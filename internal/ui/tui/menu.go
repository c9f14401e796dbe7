package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/text"
)

func (p *play) openMenu() {
	p.open(&list{app: p.app, title: "Menu", lines: p.menuLines, leave: p.leaveMenu})
}

func (p *play) menuLines() []line {
	var lines []line
	for _, level := range []mines.Level{mines.Beginner, mines.Intermediate, mines.Expert} {
		lines = append(lines, line{term: text.Capital(level.Name()), text: level.String(), choose: func() { p.chooseLevel(level) }})
	}
	settings, next := p.manager.Settings(), p.game.Next().Kind
	toggle := func(name, meaning string, field func(*session.Settings) *bool) line {
		return line{term: name, text: checkBox(*field(&settings)) + meaning, choose: func() {
			p.manager.ChangeSettings(func(s *session.Settings) { *field(s) = !*field(&settings) })
		}}
	}
	return append(lines,
		line{term: "Custom…", text: "any size up to 1000x1000", choose: p.openCustom},
		line{term: "Daily board", text: "the same for everyone today", choose: p.daily},
		line{},
		line{term: "No-guess", text: checkBox(next.NoGuess) + "new boards need no luck", choose: p.toggleNoGuess},
		line{term: "Logic", text: fmt.Sprint(next.Logic, ": the deepest proof that they need"), choose: p.nextLogic},
		line{term: "Fair", text: checkBox(next.Fair) + "only a needless guess hits a mine", choose: p.toggleFair},
		toggle("Click chords", "opening a number chords it", func(s *session.Settings) *bool { return &s.LeftChord }),
		toggle("Chord flags", "in new games, a chord can flag", func(s *session.Settings) *bool { return &s.FlagChord }),
		toggle("Question marks", "a flag turns into ?", func(s *session.Settings) *bool { return &s.QuestionMarks }),
		line{term: "Theme", text: Themes()[p.themeIndex()], choose: p.nextTheme},
		line{},
		line{term: "Past games", choose: p.openHistory},
		line{term: "Statistics", choose: p.openStats},
		line{term: "Coach", text: "what to work on", choose: p.openCoach},
		line{term: "Drills", text: "learn and practise in short puzzles", choose: p.openDrills},
		line{term: "Help", choose: p.openHelp},
		line{term: "Quit", choose: func() { p.run(tea.Quit) }},
	)
}

func checkBox(on bool) string { return [...]string{"[ ] ", "[x] "}[oneIf(on)] }

func (p *play) toggleNoGuess() {
	p.game.SetNoGuess(!p.game.Next().Kind.NoGuess)
	p.saveDealing()
}

func (p *play) nextLogic() {
	p.game.SetLogic((p.game.Next().Kind.Logic + 1) % (deal.Hard + 1))
	p.saveDealing()
}

func (p *play) saveDealing() {
	next := p.game.Next().Kind
	p.manager.ChangeSettings(func(s *session.Settings) { s.NoGuess, s.Logic = next.NoGuess, next.Logic })
}

func (p *play) toggleFair() {
	on := !p.game.Next().Kind.Fair
	p.game.SetFair(on)
	p.manager.ChangeSettings(func(s *session.Settings) { s.Fair = on })
}

func (p *play) leaveMenu() {
	p.back()
	if p.game.ShouldRedeal() {
		p.newGame()
	}
}

func (p *play) themeIndex() int { return max(0, slices.Index(Themes(), p.themeName)) }

func (p *play) nextTheme() {
	p.setTheme(Themes()[(p.themeIndex()+1)%len(Themes())])
	p.manager.ChangeSettings(func(s *session.Settings) { s.Theme = p.themeName })
	if len(p.above) == 0 && !p.game.Over() {
		p.say("Theme: "+p.themeName, p.marks)
	}
}
