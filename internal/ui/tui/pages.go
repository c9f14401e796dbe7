package tui

import (
	"slices"
	"strings"

	"github.com/mines/mines/internal/play/stats"
	"github.com/mines/mines/internal/text"
)

// pastGames is how many games the list of them goes back.
const pastGames = 500

const noGames = "No game has ended yet."

func heading(words string) []line { return []line{{}, {text: words, heading: true}} }

func (p *play) openHelp() {
	p.openPage("Help", slices.Concat(
		[]line{{text: "Open every cell that holds no mine. A number counts the mines around it."}},
		heading("Board"), p.theme.helpLines(p.boardKeys()),
		heading("Aids: a game in which you use one sets no record"), p.theme.helpLines(p.aidKeys()),
		heading("Games"), p.theme.helpLines(p.gameKeys()),
		heading("Mouse"), []line{
			{term: "left", text: "open, on release; on a number, chord"},
			{term: "right", text: "flag, on press"},
			{term: "left+right, middle", text: "chord; so does shift+left"},
			{term: "wheel", text: "scroll; sideways with ctrl or alt"},
			{term: "the face", text: "new game"},
		},
		heading("Marks"), []line{
			{term: "⚑ ● ✱ ✗", text: "flag, mine, fatal mine, wrong flag"},
			{term: "✓ ◎ □", text: "safe, a guess, part of a proof"},
			{term: "◇ ◆", text: "safe or a mine, but only as the text supposes"},
		},
	))
}

func (p *play) openStats() {
	all, err := p.manager.Stats()
	if err != nil {
		p.report(err)
		return
	}
	var lines []line
	for _, kind := range all {
		for i, words := range stats.Lines(kind) {
			lines = append(lines, line{text: text.Capital(words), heading: i == 0})
		}
		lines = append(lines, line{})
	}
	if lines == nil {
		lines = []line{{text: noGames}}
	}
	p.openPage("Statistics", lines)
}

func (p *play) openHistory() {
	games, err := p.manager.History(pastGames)
	if err != nil {
		p.report(err)
		return
	} else if len(games) == 0 {
		p.openPage("Past games", []line{{text: noGames}})
		return
	}
	var table strings.Builder
	_ = stats.WriteGames(&table, games) // a Builder cannot fail
	rows := strings.Split(table.String(), "\n")
	lines := []line{{text: rows[0], heading: true}}
	for i, g := range games {
		lines = append(lines, line{text: rows[i+1], choose: func() { p.reviewSaved(g.ID) }})
	}
	p.open(&list{app: p.app, title: "Past games: choose one to review", lines: func() []line { return lines }, leave: p.back, selected: 1})
}

func (p *play) reviewSaved(id int64) {
	game, err := p.manager.Finished(id)
	if err != nil {
		p.report(err)
		return
	}
	p.openReview(game.Replay())
}
