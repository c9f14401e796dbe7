package kernel

const block = 64 // characters packed at once

// PackSlack is how many bytes Pack needs after the last one that holds a cell.
const PackSlack = 16

// Pack writes a cell for each character of text, a mine for '*', starting at
// cell from. It returns how many characters were neither '*' nor blank. Cells
// from there on must be clear, and blank must not be 0.
func Pack(mines []byte, from int, text []byte, blank byte) (others int) {
	if head := min(-from&7, len(text)); head > 0 { // so that the blocks fill whole bytes
		var first [8]byte
		copy(first[:], text)
		chars := load(first[:]) & (1<<(8*head) - 1)
		stars := equal(chars, '*')
		mines[from/8] |= byte(gather(stars) << (from & 7))
		others = head - int((stars|equal(chars, blank))*ones>>56)
		from, text = from+head, text[head:]
	}
	whole := len(text) &^ (block - 1)
	mines = mines[from/8 : (from+len(text))/8+PackSlack]
	if whole > 0 {
		others += packBlocks(mines, text[:whole], blank)
	}
	if whole < len(text) {
		var last [block]byte
		padding := block - copy(last[:], text[whole:])
		others += packBlocks(mines[whole/8:], last[:], blank) - padding
	}
	return others
}

// packBlocksGo is Pack for whole blocks, from the first cell of mines.
func packBlocksGo(mines, text []byte, blank byte) (others int) {
	for ; len(text) >= block; text, mines = text[block:], mines[8:] {
		var stars, known uint64
		for i := 0; i < block; i += 8 {
			chars := load(text[i:])
			star := equal(chars, '*')
			stars = stars>>8 | gather(star)<<56
			known += star | equal(chars, blank)
		}
		others += block - int(known*ones>>56)
		store(mines, stars)
	}
	return others
}
