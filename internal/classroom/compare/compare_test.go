package compare

import (
	"io"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mines/mines/internal/random"
	"github.com/mines/mines/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.SeedProperties()
	m.Run()
}

func TestBlocksCutNoLineEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		raw := rapid.StringOf(rapid.SampledFrom([]rune("\r\r\n01é\x1a"))).Draw(t, "text")
		want := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimSuffix(raw, "\x1a"))
		var got []byte
		r := newBlockReader(strings.NewReader(raw), rapid.IntRange(8, 40).Draw(t, "block"))
		for block := r.peek(); len(block) > 0; block = r.peek() {
			got = append(got, withLineFeeds(block)...)
			r.skip(len(block))
		}
		if string(got) != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// Text that is written a byte at a time is never skipped, so it takes the plain path.
func TestFastPathAgreesWithPlain(t *testing.T) {
	texts := []string{
		"Board #1:\n" + strings.Repeat("1 * 1 0 0 0 0 0\n", 8),
		"M1\n\n..........11\n..........1M\n\n",
		"Field #1:\n*1\n11\n\nField #2:\n0\n",
		" 11\n 1*\n\n*1            \n",
	}
	pieces := []string{"", "", " ", "   ", "\n", "\r", "\r\n", "\t", "\u00a0", "1", "*", "x", "\x1b", "\xc2"}
	source := random.New(1)
	for round := range 4000 {
		right := texts[round%len(texts)]
		output := strings.ReplaceAll(right, "\n", []string{"\n", "\r\n"}[source.Below(2)])
		for range source.Below(4) {
			at := source.Below(len(output) + 1)
			output = output[:at] + pieces[source.Below(len(pieces))] + output[min(at+source.Below(3), len(output)):]
		}
		compare := func(piece int) []any {
			c := newComparer(strings.NewReader(output), right[0] == ' ')
			_, err := io.CopyBuffer(c, struct{ io.Reader }{strings.NewReader(right)}, make([]byte, piece))
			return []any{err, c.want, c.got, c.spacings}
		}
		if fast, plain := compare(len(right)), compare(1); !reflect.DeepEqual(fast, plain) {
			t.Fatalf("%q: fast %+v, plain %+v", output, fast, plain)
		}
	}
}
