package cli

import (
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// progressDelay keeps the bar away from jobs that are over at once.
const progressDelay = 400 * time.Millisecond

// A progress is a bar on standard error, shown only on a terminal.
type progress struct {
	count atomic.Int64
	stop  func() // clears the bar; it may be called more than once
}

// startProgress shows how many of total are done. The note, if not nil, is
// called from another goroutine for words to put beside the bar.
func startProgress(label string, total int, note func() string) *progress {
	p := &progress{stop: func() {}}
	if !obeysEscapes(os.Stderr) {
		return p
	}
	quit := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		select {
		case <-quit:
		case <-time.After(progressDelay):
			p.draw(label, total, note, quit)
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(quit)
		drawing.Wait()
	})
	return p
}

// step counts one more as done.
func (p *progress) step() { p.count.Add(1) }

func (p *progress) draw(label string, total int, note func() string, quit <-chan struct{}) {
	after := []decor.Decorator{decor.Elapsed(decor.ET_STYLE_GO, decor.WCSyncSpace)}
	if note != nil {
		after = append(after, decor.Any(func(decor.Statistics) string { return "  " + note() }))
	}
	bars := mpb.New(mpb.WithOutput(os.Stderr))
	bar := bars.AddBar(int64(total), mpb.BarWidth(30), mpb.BarRemoveOnComplete(),
		mpb.PrependDecorators(decor.Name(label), decor.CountersNoUnit(" %d/%d")), mpb.AppendDecorators(after...))
	for ticks := time.Tick(100 * time.Millisecond); ; {
		bar.SetCurrent(p.count.Load())
		select {
		case <-ticks:
		case <-quit:
			bar.Abort(true)
			bars.Wait()
			return
		}
	}
}
