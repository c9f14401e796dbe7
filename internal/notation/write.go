package notation

import "fmt"

// Marshal returns a puzzle in a format that writes each board by itself, or
// the reason why the format cannot hold it. Text ends with a line feed.
func Marshal(p Puzzle, format Format) ([]byte, error) {
	switch format {
	case JSON:
		return writeJSON(p)
	case GameCode:
		return []byte(Code(p) + "\n"), nil
	case MBF:
		return writeMBF(p)
	case Tatham:
		return writeTatham(p), nil
	case PTTACG:
		return writePTTACG(p)
	}
	return nil, fmt.Errorf("a board cannot be written as %q", format)
}
