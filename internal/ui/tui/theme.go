package tui

import (
	"cmp"
	"runtime"
	"strings"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Themes returns the names of the themes, the default first.
func Themes() []string { return []string{"auto", "dark", "light", "colour-blind", "ascii"} }

// A theme is how the game looks. Every mark on the board also has a shape or an
// attribute of its own, so a theme needs no colour at all.
type theme struct {
	ascii                 bool
	coveredChar, zeroChar rune

	covered, open      [2]style // for the two squares of a chessboard
	counts             [9]style
	flag, mine, fatal  style
	cursor             style
	clue, involved     style       // of a proof
	safe, doubt, wrong style       // the cell that a hint or a review names
	heat               [5][2]style // from a low risk to a certain mine, on each square

	dim, strong, accent, good, bad, banner style // of text, on the terminal's own background
}

// A terminal is what is known of the display.
type terminal struct {
	profile colorprofile.Profile
	light   bool
	told    bool // light is the terminal's own answer, and no guess
	unicode bool
}

func detectTerminal(profile colorprofile.Profile, getenv func(string) string) terminal {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	colours := getenv("COLORFGBG")
	if getenv("NO_COLOR") != "" {
		profile = colorprofile.ASCII
	}
	return terminal{
		profile: profile,
		light:   strings.HasSuffix(colours, ";15") || strings.HasSuffix(colours, ";7"),
		// The fonts of the Linux console have no flag.
		unicode: runtime.GOOS == "windows" || strings.Contains(locale, "utf") && getenv("TERM") != "linux",
	}
}

// theme returns the nearest to the named theme that the terminal can show.
func (t terminal) theme(name string) *theme {
	light := name == "light" || t.light && name != "dark"
	if !t.told {
		t.light = light // a player who names a theme knows the background
	}
	var look *theme
	switch {
	case name == "ascii" || t.profile < colorprofile.ANSI:
		look = plainTheme()
	case t.profile == colorprofile.ANSI:
		look = sixteenTheme(t.light, name == "colour-blind")
	default:
		look = paletteOf(light, name == "colour-blind").theme()
		text := paletteOf(t.light, name == "colour-blind")
		look.accent.Fg, look.good.Fg, look.bad.Fg = text.counts[0], text.counts[1], text.counts[2]
	}
	look.ascii = name == "ascii" || !t.unicode
	return look
}

// plainTheme has no colours. The other themes add theirs to it.
func plainTheme() *theme {
	bold, underlined := style{Attrs: uv.AttrBold}, style{Attrs: uv.AttrBold, Underline: uv.UnderlineSingle}
	t := &theme{
		coveredChar: '■', zeroChar: '·',
		covered: [2]style{{Attrs: uv.AttrFaint}, {Attrs: uv.AttrFaint}},
		flag:    bold, mine: bold, fatal: underlined, cursor: style{Attrs: uv.AttrReverse},
		clue: underlined, involved: bold, safe: bold, doubt: bold, wrong: bold,
		dim: style{Attrs: uv.AttrFaint}, strong: bold, accent: bold, good: bold, bad: bold, banner: style{Attrs: uv.AttrBold | uv.AttrReverse},
	}
	for i := range t.heat {
		t.heat[i] = [2]style{{Underline: uv.UnderlineSingle}, underlined} // so that figures side by side stay apart
	}
	t.counts[0].Attrs = uv.AttrFaint
	for n := 1; n < len(t.counts); n++ {
		t.counts[n] = bold
	}
	return t
}

// sixteenTheme keeps the terminal's background: which of its sixteen colours
// can be read on which is anyone's guess.
func sixteenTheme(light, colourBlind bool) *theme {
	ink := func(c ansi.BasicColor) style {
		if light {
			return style{Fg: c} // and not bold, which many terminals brighten
		}
		return style{Fg: c + ansi.BrightBlack, Attrs: uv.AttrBold}
	}
	t := plainTheme()
	t.accent, t.good, t.bad, t.doubt = ink(ansi.Cyan), ink(ansi.Green), ink(ansi.Red), ink(ansi.Yellow)
	if colourBlind {
		t.good = ink(ansi.Cyan)
	}
	if light {
		t.accent, t.doubt = ink(ansi.Blue), ink(ansi.Magenta)
		t.covered = [2]style{{Fg: ansi.BrightBlack}, {Fg: ansi.BrightBlack}}
	}
	copy(t.counts[1:], []style{ink(ansi.Blue), t.good, t.bad, ink(ansi.Magenta), t.strong, ink(ansi.Cyan)})
	t.flag, t.wrong, t.safe, t.involved = t.bad, t.doubt, t.good, t.doubt
	t.fatal = style{Fg: ansi.BrightWhite, Bg: ansi.Red, Underline: uv.UnderlineSingle}
	t.clue = style{Fg: ansi.Black, Bg: ansi.Yellow, Underline: uv.UnderlineSingle}
	for i, heat := range []style{t.strong, t.doubt, t.doubt, t.bad, t.bad} {
		t.heat[i][0].Fg, t.heat[i][1].Fg = heat.Fg, heat.Fg
	}
	return t
}

type rgb = ansi.TrueColor //nolint:staticcheck // the one colour type that a hexadecimal constant fits

// A palette paints the whole board, which is then legible on any background.
type palette struct {
	covered, open         [2]rgb
	dot, ink              rgb
	counts                [8]rgb
	flag, flagged, cursor rgb
	clue, involved, safe  rgb
	heat                  [5]rgb
}

func paletteOf(light, colourBlind bool) palette {
	p := palette{
		covered: [2]rgb{0x4e535c, 0x585d66}, open: [2]rgb{0x1c1e22, 0x222429}, dot: 0x767b85, ink: 0xf2f2f2,
		counts: [8]rgb{0x6cb6ff, 0x7bd88f, 0xff6b6b, 0xd2a8ff, 0xffb454, 0x56d4dd, 0xf2f2f2, 0xb0b4bc},
		flag:   0xffb3ab, flagged: 0x8f2b2b, cursor: 0xe8e8e8, clue: 0xffd75f, involved: 0x80691f, safe: 0x5fd787,
		heat: [5]rgb{0xd7d7af, 0xffd787, 0xffaf5f, 0xff875f, 0xff5f5f},
	}
	if light {
		p.covered, p.open, p.dot, p.ink = [2]rgb{0xb9bec7, 0xc4c9d1}, [2]rgb{0xf7f7f5, 0xeeeeec}, 0x9499a2, 0x1c1c1c
		p.counts = [8]rgb{0x0550d7, 0x11772d, 0xcf222e, 0x5f00af, 0x953800, 0x007a87, 0x1c1c1c, 0x626262}
		p.flag, p.flagged, p.cursor, p.involved = 0xb00012, 0xf2b3ae, 0x30343b, 0xd7c58a
	}
	if !colourBlind {
		return p
	}
	// Blue against orange, after Okabe and Ito, and a heat that darkens as it rises.
	p.counts, p.flag, p.flagged = [8]rgb{0x56b4e9, 0xf2f2f2, 0xe69f00, 0xcc79a7, 0xf0e442, 0x00be93, 0xff7f2e, 0xb0b4bc}, 0xffffff, 0x005f9e
	if light {
		p.counts = [8]rgb{0x0062b2, 0x1c1c1c, 0xb84a00, 0x9c3f77, 0x756a00, 0x007a58, 0x5f00af, 0x626262}
	}
	p.safe, p.heat = 0x56b4e9, [5]rgb{0xfff7d6, 0xffe391, 0xfec44f, 0xf59a29, 0xd56e10}
	return p
}

func (p palette) theme() *theme {
	const black = rgb(0x101010)
	t := plainTheme()
	t.coveredChar, t.zeroChar = '·', ' '
	for i := range 2 {
		t.covered[i], t.open[i] = style{Fg: p.dot, Bg: p.covered[i]}, style{Fg: p.ink, Bg: p.open[i]}
	}
	for i, c := range p.counts {
		t.counts[i+1].Fg = c
	}
	for i, c := range p.heat {
		t.heat[i] = [2]style{{Fg: black, Bg: c}, {Fg: black, Bg: c - c>>3&0x1f1f1f, Attrs: uv.AttrBold}} // an eighth darker
	}
	t.flag.Fg, t.flag.Bg, t.mine.Fg = p.flag, p.flagged, p.ink
	t.cursor = style{Fg: p.open[0], Bg: p.cursor, Attrs: uv.AttrBold}
	t.clue.Fg, t.clue.Bg = black, p.clue
	t.involved.Fg, t.involved.Bg = p.ink, p.involved
	t.safe.Fg, t.safe.Bg = black, p.safe
	t.doubt.Fg, t.doubt.Bg = black, p.heat[1]
	t.wrong.Fg, t.wrong.Bg = black, p.heat[2]
	t.fatal = style{Fg: black, Bg: p.heat[4], Attrs: uv.AttrBold}
	return t
}
