package web

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// serveSocket takes batches of inputs over a WebSocket, and answers each as
// takeInputs does. A message spares a click the milliseconds that a browser
// spends on every request.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		writeError(w, failf(http.StatusUpgradeRequired, "this route is a WebSocket"))
		return
	}
	conn, err := websocket.Accept(w, r, nil) // which refuses a page of another origin
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }() // the page goes on with requests
	conn.SetReadLimit(maxBodyMB << 20)
	for err == nil {
		err = s.answerMessage(r.Context(), conn)
	}
}

func (s *server) answerMessage(ctx context.Context, conn *websocket.Conn) error {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	var message struct {
		Table string `json:"table"`
		batch
	}
	if err := wsjson.Read(ctx, conn, &message); err != nil {
		return err
	}
	reply, err := s.takeBatch(message.Table, message.batch, time.Now())
	if err != nil {
		return wsjson.Write(ctx, conn, errorReplyOf(err))
	}
	return wsjson.Write(ctx, conn, reply)
}
