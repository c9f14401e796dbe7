package screenshot

import "github.com/mines/mines"

// checkFaces compares each symbol with what it stands on, once the blank cells
// have shown which faces are covered: digits are on open cells, and flags on covered ones.
func (b *board) checkFaces(groups []*group) {
	var open, covered []face
	for _, c := range b.cells {
		if c.kind != nil && c.kind.covered {
			covered = addFace(covered, c.kind.face)
		} else if c.kind != nil && !c.doubt {
			open = addFace(open, c.kind.face)
		}
	}
	usual := usualDigit(groups)
	if usual != nil {
		if open = append(open, usual.face); len(covered) == 0 {
			groups = readOdds(groups, usual, open)
		}
	}
	for _, g := range groups {
		switch toOpen, toCovered := nearest(open, g.face), nearest(covered, g.face); {
		case toCovered < 3*sameFace && 2*toCovered < toOpen:
			g.readOnCoveredFace()
		case toOpen > 3*sameFace && usual != nil:
			g.readOnOwnFace(usual)
		case toOpen < sameFace && 2*toOpen < toCovered && (g.tile == mines.Flagged || g.tile == mines.Questioned):
			g.set(g.tile, g.doubt || g.lead < clearLead*3/2)
		}
		if len(g.cells) == 1 && g.glyph.isAside() {
			g.set(g.tile, true)
		}
	}
}

// likeAMark is likeEnough for flags and mines, which vary more than digits do.
const likeAMark = 0.8

// readOnCoveredFace takes a symbol for the likeliest mark. A clear digit there is in doubt.
func (g *group) readOnCoveredFace() {
	marks := g.match
	clear(marks[:mines.Covered])
	tile, _ := marks.best()
	red := g.glyph.red[0] > 0.3
	if red && marks[tile] < likeEnough {
		tile = mines.Flagged
	}
	g.set(tile, g.isDigit() && g.lead > 2*clearLead || marks[tile] < likeAMark && !red)
}

// readOnOwnFace reads a symbol whose cell looks neither open nor covered, given
// the board's usual digit.
func (g *group) readOnOwnFace(usual *group) {
	const dim = 50
	if g.doubt && g.glyph.ink.distance(usual.face.colour()) < minContrast {
		return // a very bold digit was taken for the background, and its holes for the symbol
	}
	onRed := g.face[2] > 50
	mark := !g.tile.IsOpen() && g.match[g.tile] > likeAMark
	switch {
	case onRed && (g.glyph.contrast < dim || mark && g.glyph.ink[0] > g.face[0]):
		g.set(mines.Flagged, false)
	case mark && (g.tile != mines.Mine || onRed):
		g.set(g.tile, false)
	}
}
