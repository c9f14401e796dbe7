package numbering

const (
	batches     = 3         // how far reading may run ahead of writing
	batchBoards = 16384     // boards in a batch
	batchBytes  = 128 << 10 // of bitmaps in a batch
	lendBytes   = 1 << 20   // a larger bitmap is not copied
)

// A relay takes boards from the goroutine that reads to one that numbers and
// writes. Only bits pass between them, so each core keeps its text in its own cache.
type relay struct {
	format     Format
	batch      *batch // being filled
	full, free chan *batch
}

// A batch holds boards for one format: words for Boards, else bitmaps.
type batch struct {
	eights []uint64
	boards []Board
	bits   []byte // what those boards point into
	err    error  // from writing, on the way back
}

func startRelay(w *writer) *relay {
	r := &relay{format: w.format, batch: new(batch), full: make(chan *batch, batches), free: make(chan *batch, batches)}
	for range batches - 1 {
		r.free <- new(batch)
	}
	go func() {
		for b := range r.full {
			b.err = b.writeTo(w)
			r.free <- b
		}
	}()
	return r
}

func (b *batch) writeTo(w *writer) error {
	err := w.writeEights(b.eights)
	for i := 0; i < len(b.boards) && err == nil; i++ {
		err = w.writeBoard(&b.boards[i])
	}
	clear(b.boards)
	b.eights, b.boards, b.bits = b.eights[:0], b.boards[:0], b.bits[:0]
	return w.flush() // repeats any error
}

// add passes on a board, which the caller may change afterwards.
func (r *relay) add(board *Board) error {
	b := r.batch
	switch {
	case r.format == Boards:
		if b.eights == nil {
			b.eights = make([]uint64, 0, batchBoards+1)
		}
		b.eights = append(b.eights, board.word())
	case len(board.bits) > lendBytes:
		// Lend a large board rather than hold it twice.
		b.boards = append(b.boards, *board)
		return r.drain()
	default:
		if b.bits == nil {
			b.bits = make([]byte, 0, batchBytes+batchBytes/4)
		}
		b.bits = append(b.bits, board.bits...)
		b.boards = append(b.boards, *board)
		b.boards[len(b.boards)-1].bits = b.bits[len(b.bits)-len(board.bits):]
	}
	if len(b.eights)+len(b.boards) >= batchBoards || len(b.bits) >= batchBytes {
		return r.send()
	}
	return nil
}

// send has the boards so far written. An error may be that of an earlier batch.
func (r *relay) send() error {
	if len(r.batch.eights)+len(r.batch.boards) > 0 {
		r.full <- r.batch
		r.batch = <-r.free
	}
	return r.batch.err
}

// drain returns once all boards are written.
func (r *relay) drain() error {
	last := r.batch
	r.full <- last
	var idle [batches]*batch
	for i := range idle {
		idle[i] = <-r.free
	}
	for _, b := range idle[:batches-1] { // they come back in order
		r.free <- b
	}
	return last.err
}

// finish writes the last boards and ends the writing goroutine.
func (r *relay) finish() error {
	defer close(r.full)
	return r.drain()
}
