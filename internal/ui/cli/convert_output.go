package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mines/mines"
	"github.com/mines/mines/deal"
	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/internal/ui/render"
)

// A boardOutput is the flags that say how and where boards are written.
type boardOutput struct {
	formats []string
	to      string
	file    string
	json    bool
	puzzle  bool
	zini    bool
}

// addOutputFlags offers the board formats, the pictures and any other formats.
func addOutputFlags(cmd *cobra.Command, others ...string) *boardOutput {
	o := &boardOutput{formats: slices.Concat(formats.WrittenFormats(), []string{"svg", "png"}, others)}
	cmd.Flags().StringVar(&o.to, "to", "", "the `format` to write: "+strings.Join(o.formats, ", "))
	cmd.Flags().BoolVar(&o.json, "json", false, "short for --to json")
	cmd.Flags().StringVarP(&o.file, "output", "o", "", "write to `FILE`, whose extension can stand for --to")
	cmd.Flags().BoolVar(&o.puzzle, "puzzle", false, "draw a picture as a puzzle for pencil and paper, not as its solution")
	completeWith(cmd, "to", o.formats...)
	return o
}

// choose settles the format: that of --to or --json, of the file's extension, or the fallback.
func (o *boardOutput) choose(fallback string) error {
	if extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(o.file), ".")); slices.Contains(o.formats, extension) {
		fallback = extension
	}
	if o.json {
		fallback = string(formats.JSON)
	}
	o.to = cmp.Or(strings.ToLower(o.to), fallback)
	switch {
	case o.json && o.to != string(formats.JSON):
		return usagef("give either --json or --to")
	case o.to == "":
		return usagef("give --to with one of %s", strings.Join(o.formats, ", "))
	case !slices.Contains(o.formats, o.to):
		return usagef("found --to %.40q, expected one of %s", o.to, strings.Join(o.formats, ", "))
	case o.puzzle && !o.isPicture():
		return usagef("--puzzle needs --to svg or --to png")
	case o.isBinary() && o.toTerminal():
		return usagef("%s is not text: name a file with -o", o.to)
	}
	return nil
}

func (o *boardOutput) toTerminal() bool {
	return (o.file == "" || o.file == "-") && isTerminal(os.Stdout)
}

func (o *boardOutput) isPicture() bool { return o.to == "svg" || o.to == "png" }

func (o *boardOutput) isBinary() bool {
	return o.to == "png" || o.to == formatGIF || o.to == string(formats.MBF)
}

func (o *boardOutput) holdsOneBoard() bool { return o.isPicture() || o.to == string(formats.MBF) }

// dropsStart reports whether a board's start would be lost.
func (o *boardOutput) dropsStart() bool { return !o.isPicture() && !formats.Format(o.to).HoldsStart() }

// write writes count boards, and stops at the first error among them.
func (o *boardOutput) write(ctx context.Context, count int, boards iter.Seq2[formats.Puzzle, error]) error {
	return writeOutput(ctx, o.file, func(file *os.File) error {
		buffered := bufio.NewWriterSize(file, 64<<10)
		return cmp.Or(o.writeTo(buffered, count, boards), buffered.Flush())
	})
}

func (o *boardOutput) writeTo(w *bufio.Writer, count int, boards iter.Seq2[formats.Puzzle, error]) error {
	writer := formats.NewWriter(w, formats.Format(o.to), count)
	writer.ZiNi = o.zini
	write := writer.Write
	if o.isPicture() {
		write = func(p formats.Puzzle) error { return o.draw(w, p) }
	}
	watched := o.toTerminal()
	for p, err := range boards {
		if err == nil {
			err = write(p)
		}
		if err == nil && watched {
			err = w.Flush()
		}
		if err != nil {
			return err
		}
	}
	return writer.Close()
}

func (o *boardOutput) draw(w io.Writer, p formats.Puzzle) error {
	picture := render.Solution(p.Board)
	if o.puzzle {
		clues, err := deal.Paper(p.Board)
		if err != nil {
			return err
		}
		picture.Tile, picture.Caption = clues.Tile, fmt.Sprintf("Find the %s", text.Count(clues.Mines(), "mine"))
	} else if p.Start != nil {
		picture.Marks = map[mines.Cell]render.Mark{*p.Start: render.Start}
	}
	if o.to == "png" {
		return picture.PNG(w)
	}
	return picture.SVG(w)
}
