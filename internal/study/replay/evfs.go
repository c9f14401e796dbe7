package replay

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mines/mines/internal/text"
)

// EVFS is Metasweeper's set of the games of one sitting: a version and the
// length of a checksum, then for each game a name, an EVF file and its checksum.

// IsSet reports whether a file is named like a set of recordings.
func IsSet(file string) bool { return strings.EqualFold(filepath.Ext(file), ".evfs") }

// SplitSet returns the recordings in a set, each for [Read]. If the set is
// damaged, they are those before the damage.
func SplitSet(data []byte, file string) ([][]byte, error) {
	games, fault := splitEVFS(data)
	if fault != nil {
		return games, fault.in(file, "EVFS")
	}
	return games, nil
}

func splitEVFS(data []byte) (games [][]byte, fault *fault) {
	c := &fieldReader{data: data, part: "the header"}
	if version := c.u8(); version != 0 {
		c.failf(0, "found version %d, expected 0", version)
	}
	checksumSize := c.u16()
	for c.ok() && (len(c.rest()) > 0 || games == nil) {
		c.part = fmt.Sprint("game ", len(games)+1)
		c.cstring()
		at := c.at
		game := c.bytes(c.number(4))
		if len(game) < evfShortest {
			c.failf(at, "found %s for %s, too few for a recording", text.Count(len(game), "byte"), c.part)
		}
		if c.skip(checksumSize); c.ok() {
			games = append(games, game)
		}
	}
	return games, c.fault
}

func resemblesEVFS(data []byte) bool {
	_, fault := splitEVFS(data)
	return fault == nil
}

// parseEVFS reads a set where one game is wanted.
func parseEVFS(data []byte) (*recording, *fault) {
	games, fault := splitEVFS(data)
	if fault != nil {
		return nil, fault
	} else if len(games) > 1 {
		return nil, place{}.faultf("found a set of %d games, expected one: 'mines review FILE.evfs' lists them, and FILE.evfs#1 names the first", len(games))
	}
	r, fault := parseEVF(games[0])
	if fault != nil {
		fault.place.offset += bytes.Index(data, games[0])
	}
	return r, fault
}
