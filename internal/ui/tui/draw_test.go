package tui

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"pgregory.net/rapid"

	"github.com/mines/mines"
)

func TestExpertFits80x24(t *testing.T) {
	d := drive(t, t.TempDir(), seeded(mines.Expert))
	d.wantBoard(strings.Repeat("/"+strings.Repeat("#", 30), 16)[1:])
	d.want("99 mines", "0:00", "space open", "? help")
	d.keys("?")
	for range 4 {
		d.want("!~") // no line is cut short
		d.keys("pgdown")
	}
}

func TestResizeLosesNothing(t *testing.T) {
	d := drive(t, t.TempDir(), seeded(mines.Expert))
	d.keys("space tab f")
	before := d.shown
	for _, size := range [][2]int{{2, 1}, {0, 0}, {1, 50}, {30, 10}, {300, 90}} {
		d.resize(size[0], size[1])
	}
	if d.resize(80, 24); d.shown != before {
		t.Errorf("before:\n%s\nafter:\n%s", before, d.shown)
	}
	d.resize(40, 8)
	d.want(d.play.view.cursor.String())
	d.resize(2, 1)
	d.wantBoard("F")
}

// Whatever is pressed on whatever terminal, a frame fits it and the ASCII theme stays ASCII.
func TestAnyInputOnAnyTerminal(t *testing.T) {
	keys := strings.Fields("space space f c x tab h j k l G $ i o u b p n r 1 v v y a s m ? esc enter enter . ] pgdown backspace 7")
	d := drive(t, t.TempDir(), seeded(mines.Beginner))
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 100).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height")
		d.resize(width, height)
		for range 15 {
			d.setTheme("ascii")
			d.keys(rapid.SampledFrom(keys).Draw(t, "key"))
			d.mouse(rapid.IntRange(-2, 10).Draw(t, "row"), rapid.IntRange(-2, 10).Draw(t, "column"), rapid.SampledFrom([]string{"", "", "L", "l", "R", "r"}).Draw(t, "button"))
			lines := strings.Split(d.shown, "\n")
			for _, line := range lines {
				foreign := d.themeName == "ascii" && strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII })
				if len(lines) != height || length(line) > width || foreign {
					t.Fatalf("on %dx%d:\n%s", width, height, d.shown)
				}
			}
		}
	})
}

func TestColourNeverCarriesMeaningAlone(t *testing.T) {
	v := newViewport(mines.Size{Rows: 1, Cols: 1})
	for _, name := range Themes() {
		for _, profile := range []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI, colorprofile.TrueColor} {
			look, seen := terminal{profile: profile}.theme(name), map[string]bool{}
			check := func(tile mines.Tile, m mark) {
				face, s := v.face(look, scene{tile: func(mines.Cell) mines.Tile { return tile }, marks: marks{{}: m}}, mines.Cell{})
				shape := fmt.Sprint(strings.Map(toASCII, face), s.Underline)
				if seen[shape] {
					t.Errorf("%s in %v: tile %d with mark %d looks like another but for its colour", name, profile, tile, m)
				}
				seen[shape] = true
			}
			for tile := range mines.WrongFlag + 1 {
				check(tile, unmarked)
			}
			check(1, clueMark)
			for _, m := range []mark{involvedMark, safeMark, guessMark} {
				check(mines.Covered, m)
			}
		}
	}
}

func TestTextCannotSteerTheTerminal(t *testing.T) {
	d := onBoard(t, corner)
	d.setTheme("dark")
	d.play.say("a\x1b[2Jb\u009bc\u202ed", nil)
	d.resize(80, 24)
	d.want("a?[2Jb?c?d")
}

func TestDetectTerminal(t *testing.T) {
	for env, want := range map[string]terminal{
		"LANG=en_GB.UTF-8":                    {profile: colorprofile.ANSI256, unicode: true},
		"LANG=C.utf8 COLORFGBG=0;15":          {profile: colorprofile.ANSI256, light: true, unicode: true},
		"LC_CTYPE=UTF-8 NO_COLOR=yes, please": {profile: colorprofile.ASCII, unicode: true},
	} {
		if got := detectTerminal(colorprofile.ANSI256, uv.Environ(strings.Fields(env)).Getenv); got != want {
			t.Errorf("%s gives %+v, want %+v", env, got, want)
		}
	}
}

func TestThemeFollowsTheBackground(t *testing.T) {
	d := onBoard(t, corner)
	d.setTheme("light")
	light := d.theme.open
	d.setTheme("auto")
	dark := d.theme.open
	if d.send(tea.BackgroundColorMsg{Color: rgb(0xffffff)}); d.theme.open != light || dark == light {
		t.Errorf("on white the open cells are %v, and were %v", d.theme.open, dark)
	}
}

// BenchmarkRedraw times all between a key and the bytes for the terminal: the
// move, its saving, the frame, and the renderer that Bubble Tea uses.
func BenchmarkRedraw(b *testing.B) {
	huge := mines.Level{Size: mines.Size{Rows: 1000, Cols: 1000}, Mines: 150_000}
	for _, level := range []mines.Level{mines.Expert, huge} {
		for _, size := range [][2]int{{80, 24}, {200, 60}} {
			b.Run(fmt.Sprintf("%v/on%dx%d", level.Size, size[0], size[1]), func(b *testing.B) {
				d := drive(b, b.TempDir(), seeded(level))
				d.setTheme("dark")
				d.resize(size[0], size[1])
				d.keys("space tab")
				cells, renderer := uv.NewScreenBuffer(size[0], size[1]), uv.NewTerminalRenderer(io.Discard, []string{"TERM=xterm-256color"})
				renderer.SetColorProfile(colorprofile.TrueColor)
				for b.Loop() {
					d.Update(key("f"))
					cells.Clear()
					uv.NewStyledString(d.View().Content).Draw(cells, cells.Bounds())
					renderer.Render(cells.RenderBuffer)
					if err := renderer.Flush(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
