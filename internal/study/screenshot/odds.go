package screenshot

import "github.com/mines/mines"

// readOdds finds the covered cells that show their odds, on a board where none is
// blank. Small or wide print gives them away, and then their tint gives away those
// with a single digit. It returns the other groups.
func readOdds(groups []*group, usual *group, open []face) (rest []*group) {
	var tints []face
	isPrint := func(g *group) bool {
		box := g.glyph.box
		small := isSmaller(&g.glyph, &usual.glyph) || 8*box.Dx() > 9*box.Dy() && box.Dy() <= usual.glyph.box.Dy()+1
		return small && (g.doubt || g.tile == mines.Mine) && g.cells[0].lines >= 3 && nearest(open, g.face) > 3*sameFace
	}
	for _, g := range groups {
		if isPrint(g) {
			tints = addFace(tints, g.face)
		}
	}
	for _, g := range groups {
		tinted := 2*nearest(tints, g.face) < nearest(open, g.face)
		flagged := len(tints) > 0 && g.cells[0].pennant && g.glyph.red[1] < 0.1
		if !isPrint(g) && (!tinted || !g.isDigit()) && (!flagged || !g.doubt) {
			rest = append(rest, g)
			continue
		}
		g.set(mines.Covered, false)
		for _, c := range g.cells {
			if c.pennant {
				c.tile = mines.Flagged
			}
		}
	}
	return rest
}

// hasPennant reports whether the top left corner has the small red flag that leaves room for the odds.
func (p *patch) hasPennant(background colour) bool {
	red := 0
	for y := 3; y < side/3; y++ {
		for _, c := range p[y*side:][3 : side/3] {
			if c[2] > min(background[2]+12, 42) && c[0] < background[0]-minContrast {
				red++
			}
		}
	}
	return red >= fewestInked
}
