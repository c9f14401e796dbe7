package tui

import (
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/study/hint"
	"github.com/mines/mines/internal/study/review"
	"github.com/mines/mines/solve"
)

// botPace is the time between the bot's moves, which the eye can just follow.
const botPace = 90 * time.Millisecond

func (p *play) hint() {
	if p.game.Over() {
		return
	}
	start(p.app, &p.advice, p.game.Hint(), func(h hint.Hint, err error) {
		if err != nil {
			p.report(err)
			return
		}
		m := marks{}
		m.add(clueMark, h.Clues...)
		m.add(involvedMark, h.Cells...)
		m.add(wrongMark, h.WrongFlags...)
		switch {
		case h.Target != nil && m[*h.Target] == wrongMark:
		case h.Target != nil && h.Safe:
			m.add(safeMark, *h.Target)
		case h.Target != nil:
			m.add(guessMark, *h.Target)
		}
		p.say(h.Text+when(!h.Last, " Press i for more."), m)
		if h.Target != nil {
			p.view.jumpTo(*h.Target)
		} else if len(h.Clues) > 0 && p.view.scrolls() {
			p.view.jumpTo(h.Clues[0])
		}
	})
}

func (p *play) toggleOdds() {
	if p.game.Over() {
		return
	}
	p.showOdds = !p.showOdds
	p.changed()
}

func (p *play) weigh() {
	start(p.app, &p.weighing, p.game.Odds(), func(odds *solve.Odds, err error) {
		if p.odds = odds; err != nil {
			p.report(err)
		}
	})
}

func (p *play) toggleBot() {
	if p.bot.running() {
		p.bot.stop()
	} else {
		p.think()
	}
}

// think has the bot choose a move, and rest the cursor on it before making it.
func (p *play) think() {
	if p.game.Over() {
		return
	}
	start(p.app, &p.bot, p.game.BotMoves(), func(moves []mines.Move, err error) {
		if err != nil {
			p.report(err)
			return
		}
		p.view.jumpTo(moves[0].Cell)
		p.after(&p.bot, botPace, func() { p.playBot(moves) })
	})
}

func (p *play) playBot(moves []mines.Move) {
	p.after(&p.bot, 0, p.think) // first, so that a deal that fails can stop it
	p.input(func(at time.Time) error {
		for _, m := range moves {
			if err := p.game.Play(m, at); err != nil {
				return err
			}
		}
		return nil
	})
}

// judgeLoss says whether a safe move existed, and shows it.
func (p *play) judgeLoss() {
	start(p.app, &p.advice, p.game.Verdict(), func(fatal review.Move, err error) {
		if err != nil {
			p.report(err)
			return
		}
		p.say(fatal.Verdict().Text, proofMarks(fatal.Missed))
	})
}

// proofMarks highlights a proof, which may be nil.
func proofMarks(proof *review.Proof) marks {
	m := marks{}
	if proof != nil {
		m.add(clueMark, proof.Clues...)
		m.add(involvedMark, proof.Cells...)
		if !proof.Mine {
			m.add(safeMark, proof.Cell)
		}
	}
	return m
}
