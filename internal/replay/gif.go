package replay

import (
	"fmt"
	"image"
	"image/gif"
	"io"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/render"
)

const (
	longestGIF    = time.Minute           // a longer game is sped up to fit
	shortestFrame = 50 * time.Millisecond // moves closer together share a frame
	openingHold   = 500 * time.Millisecond
	finalHold     = 3 * time.Second
	gifTick       = 10 * time.Millisecond // the unit of a GIF's delays
)

// mostPixels bounds the frames, which are all held in memory. A huge board gets fewer.
const mostPixels = 1 << 29

// WriteGIF writes the game as a looping animation at its real speed, with a
// ring on each move and the clock underneath.
func (r Record) WriteGIF(w io.Writer) error {
	g := mines.NewGame(r.Board, r.Rules)
	f := newFilm(g)
	speed := max(1, float64(r.Time)/float64(longestGIF))
	frame := max(shortestFrame, min(r.Time, longestGIF)*time.Duration(len(f.canvas.Image.Pix))/mostPixels)
	showTime := func(m TimedMove) time.Duration { return openingHold + time.Duration(float64(m.At)/speed) }
	for moves := r.Moves; len(moves) > 0; {
		start := showTime(moves[0])
		var last TimedMove
		for ; len(moves) > 0 && showTime(moves[0]) < start+frame; moves = moves[1:] {
			if last = moves[0]; g.Apply(last.Move) != nil {
				return fmt.Errorf("the game has no move %v", last.Move)
			}
		}
		f.shoot(start, last)
	}
	f.Delay = append(f.Delay, int(finalHold/gifTick))
	return gif.EncodeAll(w, &f.GIF)
}

// A film is a GIF in the making. Each frame holds only what has changed.
type film struct {
	gif.GIF
	game   *mines.Game
	canvas *render.Canvas
	shown  []mines.Tile // at Size.Index
	ring   mines.Cell
	ticks  int // when the latest frame starts
}

func newFilm(g *mines.Game) *film {
	size := g.Level().Size
	f := &film{game: g, shown: g.Position().AppendTiles(nil)}
	f.canvas = render.NewCanvas(render.Picture{Size: size, Tile: g.Tile, Caption: f.caption(0)})
	bounds := f.canvas.Image.Rect
	f.Config = image.Config{ColorModel: f.canvas.Image.Palette, Width: bounds.Dx(), Height: bounds.Dy()}
	f.addFrame([]image.Rectangle{bounds})
	return f
}

// shoot adds a frame of the game as it stands after last, to appear at start.
func (f *film) shoot(start time.Duration, last TimedMove) {
	ticks := int(start / gifTick)
	f.Delay = append(f.Delay, ticks-f.ticks)
	f.ticks = ticks

	changed := []image.Rectangle{f.canvas.SetCaption(f.caption(last.At))}
	size := f.game.Level().Size
	for c := range size.Cells() {
		var mark render.Mark
		if c == last.Move.Cell {
			mark = render.Best
		}
		if tile := f.game.Tile(c); tile != f.shown[size.Index(c)] || mark != 0 || c == f.ring {
			changed = append(changed, f.canvas.Draw(c, tile, mark))
			f.shown[size.Index(c)] = tile
		}
	}
	f.ring = last.Move.Cell
	f.addFrame(changed)
}

// addFrame copies areas of the canvas to a frame that is transparent elsewhere.
func (f *film) addFrame(areas []image.Rectangle) {
	var bounds image.Rectangle
	for _, area := range areas {
		bounds = bounds.Union(area)
	}
	from := f.canvas.Image
	frame := image.NewPaletted(bounds, from.Palette)
	for i := range frame.Pix {
		frame.Pix[i] = uint8(len(from.Palette) - 1)
	}
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(frame.Pix[frame.PixOffset(area.Min.X, y):][:area.Dx()], from.Pix[from.PixOffset(area.Min.X, y):])
		}
	}
	f.Image = append(f.Image, frame)
}

func (f *film) caption(clock time.Duration) string {
	if status := f.game.Status(); status != mines.Playing {
		return fmt.Sprintf("%.2f s, %v", clock.Seconds(), status)
	}
	return fmt.Sprintf("%.2f s, %d left", clock.Seconds(), f.game.MinesLeft())
}
