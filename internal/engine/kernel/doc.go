// Package kernel holds the inner loops of numbering: reading clean text and
// counting neighbours, a word or a vector of cells at a time.
//
// Mines are a bitmap: cell i is bit i%8 of byte i/8. Rows lie end to end, each
// followed by one cell that is never a mine. That cell keeps the rows apart,
// and stands where text has its line feed, so the loops need not know where a
// row ends. An 8x8 board is also one word, with a byte for each row.
//
// Each loop is written in portable Go, again in AVX2 for the processors that have
// it, and in NEON for arm64. The purego build tag leaves both out.
package kernel
