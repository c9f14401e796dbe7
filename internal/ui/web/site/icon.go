package site

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"golang.org/x/image/vector"
)

// drawIcon returns the flag of icon.svg as a PNG, which a phone's home screen
// needs. The phone cuts the corners itself.
func drawIcon() ([]byte, error) {
	const side, scale = 512, 512 / 32
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(icon, icon.Rect, image.NewUniform(color.RGBA{0x3d, 0x5f, 0xd9, 0xff}), image.Point{}, draw.Src)
	fill := func(c color.Color, corners ...[2]float32) {
		shape := vector.NewRasterizer(side, side)
		shape.MoveTo(scale*corners[0][0], scale*corners[0][1])
		for _, corner := range corners[1:] {
			shape.LineTo(scale*corner[0], scale*corner[1])
		}
		shape.ClosePath()
		shape.Draw(icon, icon.Rect, image.NewUniform(c), image.Point{})
	}
	fill(color.White, [][2]float32{{11, 7}, {13, 7}, {13, 23}, {16, 23}, {16, 25}, {8, 25}, {8, 23}, {11, 23}}...)
	fill(color.RGBA{0xff, 0xd1, 0x66, 0xff}, [][2]float32{{13, 7}, {25.5, 12.25}, {13, 17.5}}...)
	var file bytes.Buffer
	err := png.Encode(&file, icon)
	return file.Bytes(), err
}
