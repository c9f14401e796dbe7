package formats

import (
	"fmt"
	"strings"
)

// digitBits is the width of the base-32 digits of game codes and PTTACG links.
const digitBits = 5

// A bitWriter packs numbers into digits, high bit first.
type bitWriter struct {
	digits []byte
	length int // in bits
}

// write appends the low bits of value.
func (w *bitWriter) write(value, bits int) {
	for bit := bits - 1; bit >= 0; bit-- {
		if w.length%digitBits == 0 {
			w.digits = append(w.digits, 0)
		}
		w.digits[w.length/digitBits] |= byte(value>>bit&1) << (digitBits - 1 - w.length%digitBits)
		w.length++
	}
}

// A bitReader is the inverse of a bitWriter. Past the end it reads zeros.
type bitReader struct {
	digits []byte
	at     int // in bits
}

func (r *bitReader) read(bits int) (value int) {
	for range bits {
		value <<= 1
		if r.left() > 0 {
			value |= int(r.digits[r.at/digitBits] >> (digitBits - 1 - r.at%digitBits) & 1)
		}
		r.at++
	}
	return value
}

// left returns the number of unread bits, which is negative past the end.
func (r *bitReader) left() int { return len(r.digits)*digitBits - r.at }

func spell(digits []byte, alphabet string) string {
	letters := make([]byte, len(digits))
	for i, digit := range digits {
		letters[i] = alphabet[digit]
	}
	return string(letters)
}

func unspell(s, alphabet string) ([]byte, error) {
	digits := make([]byte, 0, len(s))
	for _, char := range s {
		digit := strings.IndexRune(alphabet, char)
		if digit < 0 {
			return nil, fmt.Errorf("%q is not one of its digits", char)
		}
		digits = append(digits, byte(digit))
	}
	return digits, nil
}
