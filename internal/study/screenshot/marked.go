package screenshot

import (
	"cmp"
	"slices"

	"github.com/mines/mines"
)

// A group is cells that show the same symbol. Their mean shape is clearer than any one's.
type group struct {
	cells []*cell
	glyph glyph // the mean
	face  face  // the mean
	match match
	tile  mines.Tile
	lead  float32 // over the next likeliest tile
	doubt bool
}

// A shape is read if it is this like a known symbol, and leads the others by this much.
const (
	likeEnough = 0.88
	clearLead  = 0.025
)

// readGlyphs gives each cell with a symbol its tile, by the symbol's shape.
func (b *board) readGlyphs(symbols []symbol) []*group {
	groups := groupGlyphs(b.cells)
	for _, g := range groups {
		g.match = matchOf(&g.glyph, symbols)
		g.tile, g.lead = g.match.best()
		g.doubt = g.match[g.tile] < likeEnough || g.lead < clearLead
	}
	checkDigits(groups)
	for _, g := range groups {
		g.set(g.tile, g.doubt)
	}
	return groups
}

func (g *group) set(tile mines.Tile, doubt bool) {
	g.tile, g.doubt = tile, doubt
	for _, c := range g.cells {
		c.tile, c.doubt = tile, doubt
	}
}

func (g *group) isDigit() bool { return g.tile.IsOpen() && !g.doubt }

// groupGlyphs gathers the cells with symbols by their shape, size and colour, the commonest first.
func groupGlyphs(cells []cell) []*group {
	const alike, maxGroups = 0.965, 200
	var groups []*group
	for i := range cells {
		c := &cells[i]
		if c.glyph == nil {
			continue
		}
		at := slices.IndexFunc(groups, func(g *group) bool {
			first := g.cells[0]
			return sameInk(first.glyph, c.glyph) && sameHeight(first.glyph, c.glyph) &&
				first.face.distance(c.face) < 4*sameFace && first.glyph.shape.likeness(&c.glyph.shape) > alike
		})
		switch {
		case at >= 0:
			groups[at].cells = append(groups[at].cells, c)
		case len(groups) < maxGroups:
			groups = append(groups, &group{cells: []*cell{c}, glyph: *c.glyph})
		default:
			c.tile, c.doubt = mines.Covered, true
		}
	}
	for _, g := range groups {
		for n, c := range g.cells {
			addToMean(g.glyph.shape[:], c.glyph.shape[:], n+1)
			addToMean(g.glyph.ink[:], c.glyph.ink[:], n+1)
			addToMean(g.glyph.red[:], c.glyph.red[:], n+1)
			addToMean(g.face[:], c.face[:], n+1)
		}
		g.glyph.shape.normalise()
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return len(b.cells) - len(a.cells) })
	return groups
}

// addToMean makes the mean of n-1 vectors that of n.
func addToMean(mean, next []float32, n int) {
	for i := range mean {
		mean[i] += (next[i] - mean[i]) / float32(n)
	}
}

func sameInk(a, b *glyph) bool { return a.ink.distance(b.ink) < 0.22*max(a.contrast, b.contrast) }

func isSmaller(a, b *glyph) bool { return 4*a.box.Dy() < 3*b.box.Dy() }

func sameHeight(a, b *glyph) bool { return !isSmaller(a, b) && !isSmaller(b, a) }

// usualDigit returns the commonest clear digit, or nil. Small print, such as odds on covered cells, is passed over.
func usualDigit(groups []*group) (usual *group) {
	for _, g := range groups {
		if g.isDigit() && (usual == nil || len(g.cells) >= 3 && isSmaller(&usual.glyph, &g.glyph)) {
			usual = g
		}
	}
	return usual
}

// checkDigits compares the digits with each other: on a board they have one
// height, and each has one colour. That settles a close call, or raises a doubt.
func checkDigits(groups []*group) {
	var commonest [9]*group // of each digit's clear groups
	usual := usualDigit(groups)
	for _, g := range groups {
		if g.isDigit() && sameHeight(&usual.glyph, &g.glyph) {
			commonest[g.tile] = cmp.Or(commonest[g.tile], g)
		}
	}
	for _, g := range groups {
		if !g.tile.IsOpen() || usual == nil {
			continue
		}
		if model := commonest[g.tile]; model != nil {
			hasInk := func(other *group) bool { return other != nil && other != model && sameInk(&other.glyph, &g.glyph) }
			if !sameInk(&model.glyph, &g.glyph) {
				g.doubt = g.doubt || g.lead < 2*clearLead || g.match[g.tile] < 0.93
			} else if !slices.ContainsFunc(commonest[:], hasInk) {
				g.doubt = g.match[g.tile] < likeEnough-0.04
			}
		}
		g.doubt = g.doubt || !sameHeight(&usual.glyph, &g.glyph)
	}
}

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
		open = append(open, usual.face)
	}
	for _, g := range groups {
		toOpen, toCovered := nearest(open, g.face), nearest(covered, g.face)
		switch {
		case toCovered < 3*sameFace && 2*toCovered < toOpen:
			marks := g.match
			clear(marks[:mines.Covered])
			tile, _ := marks.best()
			if g.glyph.red[0] > 0.3 && marks[tile] < likeEnough {
				tile = mines.Flagged
			}
			g.set(tile, g.isDigit() && g.lead > 2*clearLead || marks[tile] < 0.8 && g.glyph.red[0] <= 0.3)
		case g.doubt && toOpen > 3*sameFace && !g.tile.IsOpen() && g.match[g.tile] > 0.8 && g.glyph.red[0] > 0.3:
			g.set(mines.Flagged, false) // on a cell of its own colour
		case g.doubt && toOpen > 3*sameFace && usual != nil && isSmaller(&g.glyph, &usual.glyph) && g.cells[0].framed:
			g.set(mines.Covered, false) // its odds are written on it
		case toOpen < sameFace && 2*toOpen < toCovered && len(covered) > 0 && (g.tile == mines.Flagged || g.tile == mines.Questioned):
			g.set(g.tile, g.doubt || g.lead < 2*clearLead)
		}
	}
}
