package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/mines/mines/internal/play/gesture"
)

type mouse struct {
	inUse  bool            // the cursor follows the pointer, from a click until a movement key
	latest tea.MouseButton // older terminals do not say which button was released
}

func (p *play) point(msg tea.MouseMsg) {
	m := msg.Mouse()
	_, click := msg.(tea.MouseClickMsg)
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		p.view.wheel(m)
		return
	}
	if click {
		p.mouse = mouse{true, m.Button}
		p.bot.stop()
	}
	cell := p.view.cellAt(m)
	onBoard := p.view.size.Contains(cell)
	switch {
	case p.paused && click:
		p.unpause()
		return
	case p.paused || p.bot.running():
		return
	case p.mouse.inUse && onBoard:
		p.view.cursor = cell
	}
	kind, flagging := p.gestureOf(msg), p.flagMode && onBoard && !p.game.Tile(cell).IsOpen()
	switch {
	case flagging && kind == gesture.LeftDown:
		p.atCursor(p.game.Mark)()
	case flagging && kind == gesture.LeftUp:
		p.game.ReleaseMouse() // not even a drag from a number opens a cell
	default:
		p.input(func(at time.Time) error { return p.game.Mouse(gesture.Event{Kind: kind, Cell: cell}, at) })
	}
}

func (p *play) gestureOf(msg tea.MouseMsg) gesture.Kind {
	m := msg.Mouse()
	if m.Button == tea.MouseNone {
		m.Button = p.mouse.latest
	}
	var down, up gesture.Kind
	switch m.Button {
	case tea.MouseLeft:
		down, up = gesture.LeftDown, gesture.LeftUp
		if m.Mod.Contains(tea.ModShift) {
			down = gesture.ShiftLeftDown
		}
	case tea.MouseRight:
		down, up = gesture.RightDown, gesture.RightUp
	case tea.MouseMiddle:
		down, up = gesture.MiddleDown, gesture.MiddleUp
	}
	switch msg.(type) {
	case tea.MouseClickMsg:
		return down
	case tea.MouseReleaseMsg:
		return up
	}
	return gesture.Motion
}
