package replay

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/render"
)

func animate(t *testing.T, r Record) *gif.GIF {
	t.Helper()
	var data bytes.Buffer
	if err := r.WriteGIF(&data); err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(&data)
	if err != nil {
		t.Fatal(err)
	}
	return animation
}

func TestGIFFramesAddUpToTheEnd(t *testing.T) {
	r := mustRead(t, []byte(rawvfText), "f")
	end := render.NewCanvas(render.Picture{
		Size: r.Board.Size(), Tile: mustEnd(t, r).Tile, Caption: "1.50 s, won",
		Marks: map[mines.Cell]render.Mark{{Row: 1, Col: 1}: render.Best},
	}).Image
	got, want := image.NewRGBA(end.Rect), image.NewRGBA(end.Rect)
	draw.Draw(want, end.Rect, end, image.Point{}, draw.Src)
	for _, frame := range animate(t, r).Image {
		draw.Draw(got, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	if !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the last frame does not show the end of the game")
	}
}

func TestGIFPace(t *testing.T) {
	r := mustRead(t, []byte(rawvfText), "f")
	if got := animate(t, r).Delay; !slices.Equal(got, []int{50, 40, 110, 300}) {
		t.Errorf("at real speed the delays are %v", got)
	}
	r.Time, r.Moves[2].At = time.Hour, time.Hour
	if got := animate(t, r).Delay; !slices.Equal(got, []int{50, 6000, 300}) {
		t.Errorf("for an hour's game the delays are %v", got)
	}
}
