package cli

import "io"

// A digitColourer paints the cells of numbered boards as they are written.
type digitColourer struct {
	out     io.Writer
	heading bool // within "Board #12:", whose digits are no counts
	painted []byte
}

func (c *digitColourer) Write(text []byte) (int, error) {
	c.painted = c.painted[:0]
	for _, char := range text {
		c.heading = char == '#' || c.heading && char != '\n'
		if style := numberStyle(char); style != "" && !c.heading {
			c.painted = append(append(c.painted, "\x1b["...), style...)
			c.painted = append(append(c.painted, 'm', char), "\x1b[0m"...)
		} else {
			c.painted = append(c.painted, char)
		}
	}
	if _, err := c.out.Write(c.painted); err != nil {
		return 0, err
	}
	return len(text), nil
}

// numberStyle returns a cell's SGR parameters. They name the terminal's own
// colours, which suit its background, in the hues that the games and pictures have.
func numberStyle(char byte) string {
	switch {
	case char == '*' || char == 'M':
		return "1"
	case char == '0' || char == '.':
		return "2"
	case char >= '1' && char <= '8':
		return [...]string{"94", "32", "91", "35", "33", "36", "39", "90"}[char-'1']
	}
	return ""
}
