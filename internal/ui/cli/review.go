package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/study/review"
)

type reviewOptions struct{ json, csv, all bool }

func newReviewCommand() *cobra.Command {
	var opt reviewOptions
	var look closeLookFlags
	cmd := &cobra.Command{
		Use:   "review [last|NUMBER|FILE|FOLDER...]",
		Short: "Grade each move of a game: was it bad luck, or a mistake?",
		Long: `Grade each reveal and chord of a game from what the player could see: proved
safe, a forced guess, a needless guess or a blunder.

A game is your last one (the default), a number from 'mines stats --games', or
a recording: AVF, RMV, MVF, EVF or RAWVF. Several games, a folder of
recordings or an EVFS set give a table, as does a list
from 'mines simulate --lost'.`,
		Example: `  mines review last
  mines review record.avf --all
  mines review record.avf --screen
  mines review last --why 3,4 --move 12
  mines review record.avf --json
  mines review recordings --csv > games.csv`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = []string{lastGame}
			}
			single := len(args) == 1 && !isFolder(args[0]) && !isLossList(args[0]) && !replay.IsSet(args[0])
			if look.screen || anyChanged(cmd, "why", "move") {
				return look.run(cmd, args[0], single, opt.json)
			}
			if opt.json && opt.csv {
				return usagef("give either --json or --csv")
			} else if opt.all && !opt.json && (opt.csv || !single) {
				return usagef("--all is for the report of a single game; --json gives every move of several")
			}
			out := bufio.NewWriter(os.Stdout)
			if single && !opt.csv {
				return cmp.Or(opt.reviewOne(cmd.Context(), out, args[0]), out.Flush())
			}
			return opt.reviewMany(cmd.Context(), out, args)
		},
	}
	cmd.Flags().BoolVar(&opt.all, "all", false, "list the safe moves too, each with its proof")
	cmd.Flags().BoolVar(&opt.json, "json", false, "print one JSON object a game, with every move")
	cmd.Flags().BoolVar(&opt.csv, "csv", false, "print the table for a spreadsheet")
	look.add(cmd)
	return cmd
}

// A reviewedGame is a game with its review, or why it has none.
type reviewedGame struct {
	playedGame
	entry review.Entry
	err   error
}

func (opt reviewOptions) review(ctx context.Context, game listedGame) (r reviewedGame) {
	if r.playedGame, r.err = game.load(); r.err != nil {
		return r
	}
	of := review.Grades
	if opt.json { // which alone has the words of every move
		of = review.Of
	}
	r.entry.File = r.label
	if r.entry.Report, r.err = of(ctx, r.Replay); r.err != nil {
		r.err = fmt.Errorf("%s: %w", r.label, r.err)
	}
	return r
}

func (opt reviewOptions) reviewOne(ctx context.Context, out io.Writer, name string) error {
	r := opt.review(ctx, listedGame{name: name})
	if r.err != nil {
		return r.err
	} else if opt.json {
		return writeJSON(out, r.entry)
	}
	_, err := io.WriteString(out, r.entry.Text(r.Replay, opt.all))
	return err
}

// reviewMany goes on past a bad file, and names them all at the end.
func (opt reviewOptions) reviewMany(ctx context.Context, out *bufio.Writer, args []string) error {
	games, failures := listGames(args)
	add, flush := func(e review.Entry) error { return writeJSON(out, e) }, out.Flush
	if !opt.json {
		newTable := review.NewTable
		if opt.csv {
			newTable = review.NewCSV
		}
		table := newTable(out)
		add, flush = table.Add, func() error { return cmp.Or(table.Flush(), out.Flush()) }
	}
	progress := startProgress("games", len(games), nil)
	defer progress.stop()
	if (opt.json || opt.csv) && isTerminal(os.Stdout) { // the lines show the progress
		progress.stop()
	}
	reviewed := 0
	for r, err := range inOrder(ctx, len(games), func(ctx context.Context, n int) (reviewedGame, error) {
		defer progress.step()
		return opt.review(ctx, games[n]), nil
	}) {
		if err != nil {
			return err
		} else if r.err != nil {
			failures = append(failures, r.err)
			continue
		}
		if err := add(r.entry); err != nil {
			return err
		}
		reviewed++
	}
	progress.stop()
	if reviewed > 0 {
		if err := flush(); err != nil {
			return err
		}
	}
	return reportAll(failures)
}

// reportAll names each failure, and fails if there is one.
func reportAll(failures []error) error {
	for _, err := range failures {
		notef("%s", describe(err))
	}
	if len(failures) > 0 {
		return errReported
	}
	return nil
}
