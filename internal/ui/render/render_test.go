package render

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"github.com/mines/mines"
)

// sampler shows every tile in its first row, then marks and heat.
func sampler() Picture {
	return Picture{
		Size: mines.Size{Rows: 3, Cols: int(mines.WrongFlag) + 1},
		Tile: func(c mines.Cell) mines.Tile {
			return [...]mines.Tile{mines.Tile(c.Col), mines.Covered, mines.Flagged}[c.Row]
		},
		Marks: map[mines.Cell]Mark{
			{Row: 1, Col: 0}: Safe, {Row: 1, Col: 1}: Safe | Best, {Row: 1, Col: 2}: Start, {Row: 1, Col: 14}: Mined,
			{Row: 2, Col: 0}: Safe, {Row: 2, Col: 14}: Mined,
		},
		Labels:  true,
		Caption: "3 <mines> & \x1b",
	}
}

func decodePNG(t *testing.T, p Picture) image.Image {
	t.Helper()
	var out bytes.Buffer
	if err := p.PNG(&out); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestEveryLookDiffers(t *testing.T) {
	looks := []look{{tile: 1, mark: Start}, {tile: mines.Flagged, mark: Mined}, {tile: mines.Flagged, percent: "50", heat: 50}}
	for tile := range mines.WrongFlag + 1 {
		looks = append(looks, look{tile: tile}, look{tile: tile, mark: Best})
	}
	for _, l := range []look{{mark: Safe}, {mark: Start}, {percent: "50", heat: 50}, {percent: ">99", heat: 100}} {
		l.tile = mines.Covered
		looks = append(looks, l)
	}
	r := newRaster(sampler(), pngSide)
	seen := map[string]look{}
	for _, l := range looks {
		pixels := string(r.sprite(l).Pix)
		if other, ok := seen[pixels]; ok {
			t.Errorf("%+v looks like %+v", l, other)
		}
		seen[pixels] = l
	}
}

func TestSVGIsWellFormedAndKeepsTextAsText(t *testing.T) {
	p := sampler()
	var out bytes.Buffer
	if err := p.SVG(&out); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Title string     `xml:"title"`
		Cells []struct{} `xml:"use"`
	}
	if err := xml.Unmarshal(out.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	if want := `Minesweeper, 3x15: 3 <mines> & \x1b`; svg.Title != want || len(svg.Cells) != p.Size.Area() {
		t.Errorf("title %q and %d cells, want %q and %d", svg.Title, len(svg.Cells), want, p.Size.Area())
	}
}

func TestHeatRisesWithTheOdds(t *testing.T) {
	p := sampler()
	p.Marks, p.Odds = nil, func(c mines.Cell) float64 { return float64(c.Col+1) / 16 }
	img, r := decodePNG(t, p), newRaster(p, pngSide)
	last := uint32(1 << 16)
	for col := range p.Size.Cols {
		at := r.cellArea(mines.Cell{Row: 1, Col: col}).Min.Add(image.Pt(16, 3))
		_, green, _, _ := img.At(at.X, at.Y).RGBA()
		if green >= last {
			t.Errorf("column %d is no redder than the one before", col)
		}
		last = green
	}
}

func TestCanvasLooksLikeThePNG(t *testing.T) {
	want, got := decodePNG(t, sampler()), newCanvas(sampler()).image
	if got.Rect != want.Bounds() || len(got.Palette) > 256 {
		t.Fatalf("bounds %v and %d colours, want %v and at most 256", got.Rect, len(got.Palette), want.Bounds())
	}
	far := func(a, b uint8) bool { return max(a, b)-min(a, b) > 64 }
	for i := range got.Pix {
		x, y := i%got.Stride, i/got.Stride
		a, b := got.At(x, y).(color.RGBA), color.RGBAModel.Convert(want.At(x, y)).(color.RGBA)
		if far(a.R, b.R) || far(a.G, b.G) || far(a.B, b.B) || a.A != 0xff {
			t.Fatalf("pixel (%d,%d) is %v, want near %v", x, y, a, b)
		}
	}
}

func TestRedrawingEqualsDrawingAfresh(t *testing.T) {
	for _, cols := range []int{3, 45, mines.MaxSide} {
		board, _ := mines.NewBoard(mines.Size{Rows: 2, Cols: cols}, []mines.Cell{{Row: 1, Col: 1}})
		after := Solution(board)
		after.Caption = "after"
		canvas := newCanvas(Picture{Size: after.Size, Tile: func(mines.Cell) mines.Tile { return mines.Covered }, Caption: "before"})
		for c := range after.Size.Cells() {
			canvas.drawCell(c, after.Tile(c), 0)
		}
		canvas.setCaption(after.Caption)
		if !slices.Equal(canvas.image.Pix, newCanvas(after).image.Pix) {
			t.Errorf("%d columns: the images differ", cols)
		}
	}
}

func TestWideBoardsGetSmallCells(t *testing.T) {
	board, _ := mines.NewBoard(mines.Size{Rows: 2, Cols: mines.MaxSide}, nil)
	if got := decodePNG(t, Solution(board)).Bounds().Dx(); got != 4002 {
		t.Errorf("%d pixels wide, want 4002", got)
	}
}
