package screenshot

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"  // for image.Decode

	_ "golang.org/x/image/webp" // for image.Decode
)

// The limits of a picture.
const (
	LimitMB       = 32 // of its file
	maxMegapixels = 40 // an 8K screen has 33
)

// IsPicture reports whether data starts as a PNG, JPEG or WebP file does. Twelve bytes tell.
func IsPicture(data []byte) bool {
	has := func(at int, magic string) bool { return len(data) > at && bytes.HasPrefix(data[at:], []byte(magic)) }
	return has(0, "\x89PNG") || has(0, "\xff\xd8\xff") || has(0, "RIFF") && has(8, "WEBP")
}

// Decode returns the picture in a PNG, JPEG or WebP file.
func Decode(data []byte) (*image.RGBA, error) {
	if !IsPicture(data) {
		return nil, errNotPicture
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture: %w", err)
	}
	if int64(config.Width)*int64(config.Height) > maxMegapixels*1e6 {
		return nil, fmt.Errorf("the picture has %dx%d pixels, past the limit of %d million; crop it to the board", config.Width, config.Height, maxMegapixels)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("cannot read the picture: %w", err)
	}
	img, ok := decoded.(*image.RGBA)
	if !ok {
		img = image.NewRGBA(decoded.Bounds())
		draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	}
	return img, nil
}
