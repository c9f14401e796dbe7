package terminal

import (
	"bytes"
	"time"
)

// readByTimer takes a silence for the end of a reply. A short one will do after
// a line that has ended a reply before, and it takes a long one before any output.
func (t *Terminal) readByTimer() (string, State) {
	l := t.listener
	wait := 8 * l.Silence
	if t.chunks == nil {
		t.chunks, wait = make(chan []byte), 4*wait // starting takes time
		go t.copyOutput()
	}
	if l.prompts == nil {
		l.prompts = map[string]bool{}
	}
	var reply []byte
	for exited := t.exited; len(reply) < maxReply; {
		select {
		case chunk, ok := <-t.chunks:
			if !ok {
				return string(reply), Exited
			}
			reply, wait = append(reply, chunk...), l.Silence
			if exited != nil && l.prompts[lastLine(reply)] {
				wait /= 20
			}
		case <-exited:
			exited, wait = nil, l.Silence
		case <-time.After(wait):
			if t.hasExited() {
				return string(reply), Exited
			}
			if last := lastLine(reply); last != "" {
				l.prompts[last] = true
			}
			return string(reply), Waiting
		}
	}
	return string(reply), Flooding
}

func (t *Terminal) copyOutput() {
	defer close(t.chunks)
	buffer := make([]byte, 4096)
	for {
		n, err := t.line.screen.Read(buffer)
		if err != nil {
			return
		}
		t.chunks <- bytes.Clone(buffer[:n])
	}
}

func lastLine(text []byte) string {
	text = bytes.TrimSpace(text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
