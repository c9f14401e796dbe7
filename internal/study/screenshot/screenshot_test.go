package screenshot

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/fragment"
)

// everyTile returns a possible position with every digit, flags and a question mark.
func everyTile() []string {
	return []string{
		"0002########",
		"0003#8#7#5##",
		"0002F####3#?",
		"00014#6#####",
		"00002#4#F###",
		"11001122####",
		"#1000001####",
		"#1000001####",
	}
}

func checkRead(t *testing.T, img *image.RGBA, rows []string) *Reading {
	t.Helper()
	r, err := Read(img)
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.ReplaceAll(strings.Join(rows, "\n"), "?", "#"); r.Position.String() != want || len(r.Doubts) > 0 {
		t.Fatalf("read\n%v\nwith doubts %v, want\n%s", r.Position, r.Doubts, want)
	}
	return r
}

func TestReadsEachStyle(t *testing.T) {
	for _, s := range styles() {
		board := s.draw(t, everyTile())
		for _, pixels := range []float64{14, 23.7, 90} {
			t.Run(fmt.Sprint(s.name, " at ", pixels), func(t *testing.T) {
				if r := checkRead(t, scaled(board, pixels), everyTile()); r.Cut != 0 {
					t.Errorf("a whole board is cut at %v", r.Cut.Names())
				}
			})
		}
		t.Run(s.name+" on a desktop as JPEG", func(t *testing.T) {
			img, err := Decode(asJPEG(t, desktop(t, 640, 400, scaled(board, 27.5))))
			if err != nil {
				t.Fatal(err)
			}
			got, want := checkRead(t, img, everyTile()).CellBounds(mines.Cell{Row: 2, Col: 4}), image.Rect(163, 126, 190, 153)
			if !got.In(want.Inset(-2)) || !want.Inset(2).In(got) {
				t.Errorf("found cell (2,4) at %v, want %v", got, want)
			}
		})
	}
}

func TestPassesOverGraphPaper(t *testing.T) {
	s := styles()[0]
	paper := scaled(s.draw(t, slices.Repeat([]string{"000000000000"}, 12)), 13)
	checkRead(t, desktop(t, 640, 400, paper, scaled(s.draw(t, everyTile()), 24)), everyTile())
}

func TestReadsAFreshBoard(t *testing.T) {
	rows := slices.Repeat([]string{"#########"}, 9)
	for _, s := range styles() {
		checkRead(t, s.draw(t, rows), rows)
	}
}

func TestKeepsADigitThatCannotBe(t *testing.T) {
	rows := everyTile()
	rows[6] = "#1030001####"
	for _, s := range styles() {
		checkRead(t, s.draw(t, rows), rows)
	}
}

func TestDoubtsWhatItCannotSee(t *testing.T) {
	s, rows := styles()[0], everyTile()
	rows[5] = "11001W22####"
	img := s.draw(t, rows)
	fill(img, image.Rect(9*drawnCell-9, 5*drawnCell-9, 11*drawnCell+9, 6*drawnCell+9), 0xffffc0) // a tooltip
	r, err := Read(img)
	if err != nil {
		t.Fatal(err)
	}
	want := map[mines.Cell]mines.Tile{{Row: 5, Col: 5}: 1, {Row: 5, Col: 9}: mines.Covered, {Row: 5, Col: 10}: mines.Covered}
	for c := range want {
		if !slices.Contains(r.Doubts, c) {
			t.Errorf("%v is not among the doubts %v", c, r.Doubts)
		}
	}
	if err := r.DoubtError(); err == nil || !strings.Contains(err.Error(), "(5,5)") {
		t.Errorf("the error is %v", err)
	}
	for _, c := range slices.Clone(r.Doubts) {
		tile, _ := mines.ParseTile(rune(everyTile()[c.Row][c.Col]))
		if err := r.Correct(c, tile); err != nil {
			t.Fatal(err)
		}
	}
	if r.DoubtError() != nil || r.Position.Lines()[5] != everyTile()[5] {
		t.Errorf("after the corrections: %v\n%v", r.DoubtError(), r.Position)
	}
}

func TestDoubtsAFaintDigit(t *testing.T) {
	s, rows := styles()[0], everyTile()
	rows[6] = "#1040001####"
	s.inks = slices.Clone(s.inks)
	s.inks[3] = 0xb0b0b0
	r, err := Read(s.draw(t, rows))
	if err != nil || !slices.Contains(r.Doubts, mines.Cell{Row: 6, Col: 3}) {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestNamesCutSides(t *testing.T) {
	var whole []string
	for _, row := range everyTile()[1:] {
		whole = append(whole, row[:9])
	}
	for _, s := range styles() {
		r := checkRead(t, cropped(s.draw(t, everyTile()), image.Rect(0, 22, 9*drawnCell+25, 8*drawnCell)), whole)
		if r.Cut != fragment.Top|fragment.Right || r.CutError(fragment.Top) == nil || r.CutError(fragment.All) != nil {
			t.Errorf("%s: cut at %v", s.name, r.Cut.Names())
		}
	}
}

func TestSeesDigitsWhereTheLinesEnd(t *testing.T) {
	s := styles()[len(styles())-1]
	img := s.draw(t, []string{"01###", "012##", "001##", "012##", "01###"})
	s.face = func(img *image.RGBA, cell image.Rectangle, _, _ bool) { fill(img, cell, 0x2c2c30) }
	draw.Draw(img, image.Rect(0, 0, 2*drawnCell, 5*drawnCell), s.draw(t, []string{"01", "01", "00", "01", "01"}), image.Point{}, draw.Src)
	if r, err := Read(img); err != nil || r.Position.Size().Cols != 3 || r.Cut != fragment.Left {
		t.Errorf("got %v, %v", r, err)
	}
}

func TestNeedsExactlyOneBoard(t *testing.T) {
	board := scaled(styles()[0].draw(t, everyTile()), 18)
	letters := styles()[0].draw(t, []string{"QWERTY", "ADFGHK", "XCVNMW", "KHGDAY"})
	for name, tc := range map[string]struct {
		img  *image.RGBA
		want error
	}{
		"text":     {desktop(t, 640, 400), errNoBoard},
		"keyboard": {letters, errNoBoard},
		"a speck":  {image.NewRGBA(image.Rect(0, 0, 1, 1)), errNoBoard},
		"two":      {desktop(t, 640, 400, board, board), errTwoBoards},
	} {
		if _, err := Read(tc.img); !errors.Is(err, tc.want) {
			t.Errorf("%s: got %v, want %v", name, err, tc.want)
		}
	}
}

func asPNG(t testing.TB, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestRefusesAHugePictureByItsHeader(t *testing.T) {
	header := asPNG(t, image.NewRGBA(image.Rect(0, 0, 1, 1)))[:33]
	binary.BigEndian.PutUint32(header[16:], 8000)
	binary.BigEndian.PutUint32(header[20:], 5001)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	if _, err := Decode(header); err == nil || !strings.Contains(err.Error(), "8000x5001 pixels, past the limit") {
		t.Errorf("got %v", err)
	}
}

// FuzzRead takes its bytes for pixels, which reaches further than a file that must first decode.
func FuzzRead(f *testing.F) {
	small := scaled(styles()[0].draw(f, []string{"01##", "01F#", "012#", "001#"}), 12)
	f.Add(small.Pix, uint8(small.Rect.Dx()))
	f.Add(asPNG(f, small), uint8(1))
	f.Fuzz(func(t *testing.T, pix []byte, width uint8) {
		_, _ = Decode(pix) // for its panics alone
		w := max(int(width), 1)
		r, err := Read(&image.RGBA{Pix: pix, Stride: 4 * w, Rect: image.Rect(0, 0, w, len(pix)/(4*w))})
		if err == nil && 2*len(r.Doubts) >= r.Position.Size().Area() {
			t.Errorf("a board of %v with %d doubts", r.Position.Size(), len(r.Doubts))
		}
	})
}

// BenchmarkDesktop reads a 16x36 board on a 1920x1080 screen, beside the time that the PNG takes to decode.
func BenchmarkDesktop(b *testing.B) {
	var rows []string
	for _, row := range slices.Repeat(everyTile(), 2) {
		rows = append(rows, strings.Repeat(row, 3))
	}
	file := asPNG(b, desktop(b, 1920, 1080, scaled(styles()[0].draw(b, rows), 32)))
	for _, step := range []string{"decode", "decode and read"} {
		b.Run(step, func(b *testing.B) {
			for b.Loop() {
				img, err := Decode(file)
				if err == nil && step != "decode" {
					_, err = Read(img)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
