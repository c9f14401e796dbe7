package session

import "time"

// A clock adds up the time for which it has run, in whole milliseconds.
type clock struct {
	banked time.Duration
	since  time.Time // zero while it stands
}

func (c *clock) running() bool { return !c.since.IsZero() }

func (c *clock) read(now time.Time) time.Duration {
	if !c.running() || now.Before(c.since) {
		return c.banked
	}
	return c.banked + now.Sub(c.since).Truncate(time.Millisecond)
}

// bank is read, and makes the reading the least that the clock will ever show,
// so that inputs stamped out of order still give moves in order.
func (c *clock) bank(now time.Time) time.Duration {
	reading := c.read(now)
	c.banked, c.since = reading, c.since.Add(reading-c.banked)
	return reading
}

func (c *clock) start(now time.Time) {
	if !c.running() {
		c.since = now
	}
}

func (c *clock) stop(now time.Time) { *c = clock{banked: c.read(now)} }
