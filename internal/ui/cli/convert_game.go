package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/ui/render"
)

// The formats of 'mines convert' that hold a whole game, and not only its board.
const (
	formatRAWVF = "rawvf"
	formatGIF   = "gif"
)

func (o *boardOutput) holdsGame() bool { return o.to == formatRAWVF || o.to == formatGIF }

// writeGame converts a saved game or a recording.
func (o *boardOutput) writeGame(ctx context.Context, from boardFile) error {
	game := from.game
	if game == nil && from.firstFault() != nil {
		return fmt.Errorf("%s: %w", from.label, replay.ErrUnknownFormat)
	} else if game == nil {
		return fmt.Errorf("%s: found a board with no moves, but %s holds a played game: give a recording or a saved game", from.label, o.to)
	}
	write := func(w io.Writer) error { return render.WriteGIF(w, game.Replay) }
	if o.to == formatRAWVF {
		write = game.WriteRAWVF
		if game.Rules.NoCascade {
			notef("%s was played without cascade, which other programs will not replay rightly", game.label)
		}
	}
	return writeOutput(ctx, o.file, func(file *os.File) error {
		buffered := bufio.NewWriter(file)
		return cmp.Or(write(buffered), buffered.Flush())
	})
}
