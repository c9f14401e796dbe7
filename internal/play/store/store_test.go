package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/record"
)

func openStore(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func execute(t testing.TB, db *sql.DB, statements string) {
	t.Helper()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

func flaggedGame() *record.Game {
	return &record.Game{Summary: record.Summary{Kind: record.Kind{Level: mines.Expert}, Result: record.Playing}, Moves: []record.TimedMove{{Move: mines.Move{Action: mines.Flag}}}}
}

func TestFolderNameIsNotAQuery(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a b#%41&mode=ro 雷")
	openStore(t, dir)
	if _, err := os.Stat(Path(dir)); err != nil {
		t.Error(err)
	}
}

func TestRefusedFilesStayUntouched(t *testing.T) {
	for want, statements := range map[string]string{
		"newer release":           `PRAGMA user_version = 99`,
		"not a database of mines": `PRAGMA application_id = 0`,
		"file is not a database":  "",
	} {
		dir := t.TempDir()
		s := openStore(t, dir)
		execute(t, s.db, statements+";SELECT 1")
		s.Close()
		if statements == "" {
			if err := os.WriteFile(Path(dir), bytes.Repeat([]byte("junk"), 500), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		before, _ := os.ReadFile(Path(dir))
		_, err := Open(dir)
		after, _ := os.ReadFile(Path(dir))
		if err == nil || !strings.Contains(err.Error(), want) || !bytes.Equal(before, after) {
			t.Errorf("got %v, want %q; unchanged: %v", err, want, bytes.Equal(before, after))
		}
	}
}

func TestReadOnlyFileIsReadAndGetsNoCompany(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(openStore(t, dir).Close(), os.Chmod(Path(dir), 0o400)); err != nil {
		t.Fatal(err)
	}
	s := openStore(t, dir)
	_, err := s.Stats()
	refusal := s.NewSlot().Save(flaggedGame())
	if files, _ := os.ReadDir(dir); err != nil || !errors.Is(refusal, errReadOnly) || len(files) != 1 {
		t.Errorf("reading gave %v and saving %v, which left %v", err, refusal, files)
	}
}

func TestMigrationIsAllOrNothing(t *testing.T) {
	s := openStore(t, t.TempDir())
	slot := s.NewSlot()
	if err := slot.Save(flaggedGame()); err != nil {
		t.Fatal(err)
	}
	slot.Release()
	const step = `ALTER TABLE games ADD COLUMN note TEXT;`
	if err := s.migrate(append(slices.Clone(migrations), step+"nonsense")); err == nil {
		t.Fatal("a broken step passed")
	}
	if err := s.migrate(append(slices.Clone(migrations), step)); err != nil {
		t.Fatal(err)
	}
	if g, err := s.load(1); err != nil || len(g.Moves) != 1 {
		t.Errorf("got %+v, %v", g, err)
	}
}

func TestMovesHeldUpByAnotherWriterAreSavedLater(t *testing.T) {
	dir := t.TempDir()
	s, other := openStore(t, dir), openStore(t, dir)
	slot, g := s.NewSlot(), flaggedGame()
	defer slot.Release()
	err := other.write(func(*sql.Tx) error { return slot.Save(g) })
	if err != nil || g.ID != 0 {
		t.Fatalf("a save during another write gave game %d, %v", g.ID, err)
	}
	g.Moves = append(g.Moves, g.Moves[0])
	if err := slot.Save(g); err != nil {
		t.Fatal(err)
	}
	if saved, err := other.load(g.ID); err != nil || len(saved.Moves) != 2 {
		t.Errorf("got %+v, %v", saved, err)
	}
	if _, err := other.Finished(g.ID); !errors.Is(err, record.ErrNoGame) {
		t.Errorf("a game in play was handed out: %v", err)
	}
}

func TestFullDiskLosesNothingSaved(t *testing.T) {
	s := openStore(t, t.TempDir())
	slot, g := s.NewSlot(), flaggedGame()
	defer slot.Release()
	err := slot.Save(g)
	execute(t, s.db, `PRAGMA max_page_count = 1`) // the file may not grow
	g.Moves = slices.Repeat(g.Moves, 2000)
	if full := slot.Save(g); err != nil || full == nil || !strings.Contains(full.Error(), "full") {
		t.Fatalf("got %v, then %v", err, full)
	}
	if saved, err := s.load(g.ID); err != nil || len(saved.Moves) != 1 {
		t.Errorf("%d moves, %v", len(saved.Moves), err)
	}
}

func BenchmarkSaveMove(b *testing.B) {
	slot, g := openStore(b, b.TempDir()).NewSlot(), flaggedGame()
	defer slot.Release()
	for b.Loop() {
		g.Moves = append(g.Moves, g.Moves[0])
		if err := slot.Save(g); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkStats opens a history of ten kinds and reads its statistics.
func BenchmarkStats(b *testing.B) {
	for _, games := range []string{"2000", "100000"} {
		b.Run(games, func(b *testing.B) {
			dir := b.TempDir()
			execute(b, openStore(b, dir).db, `
				WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < 10)
				INSERT INTO kinds (`+kindColumns+`, played) SELECT 16, 30, 90+i, 'open', 0, 0, 0, `+games+`/10 FROM n;
				WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i < `+games+`)
				INSERT INTO games (kind, flag_chord, seed, daily, known, practice, given, result, ranked, time_ms, played_at)
				SELECT 1+i%10, 0, i, '', 0, 0, 0, iif(i%3, 'lost', 'won'), i%3 = 0, i*7919%100000, i FROM n`)
			for b.Loop() {
				s := openStore(b, dir)
				if all, err := s.Stats(); err != nil || len(all) != 10 || len(all[0].Recent) != record.RecentGames {
					b.Fatal(len(all), err)
				}
				s.Close()
			}
		})
	}
}
