//go:build js && wasm

// Command wasm is the Go side of the static site. ../files/go.js starts it in two
// kinds of worker: one answers the page's requests, and others run its jobs.
package main

import (
	"bufio"
	"context"
	"io"
	"strings"
	"syscall/js"

	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/ui/web/api"
)

const statusFault = 500

func main() {
	js.Global().Call("ready", map[string]any{"serve": async(serve), "runJob": async(runJob)})
	select {}
}

// serve takes the Database and the JobPool, and returns the function that answers requests.
func serve(args []js.Value) any {
	database, pool := args[0], args[1]
	var routes *api.API
	letGo := func(number int64) {
		routes.LetGo(number)
		js.Global().Call("postMessage", map[string]any{"taken": true}) // to the page, which hides the board
	}
	routes = api.New(context.Background(), session.NewManager(newStore(database, letGo)), runnerOf(pool))
	database.Get("tabs").Set("letGo", async(func(args []js.Value) any {
		letGo(int64(args[0].Int()))
		return nil
	}))
	return async(func(args []js.Value) any {
		ctx, done := contextOf(args[3])
		defer done()
		return string(routes.Answer(ctx, args[0].String(), args[1].String(), bodyOf(args[2])).JSON)
	})
}

func bodyOf(body js.Value) io.Reader {
	if body.Type() == js.TypeString {
		return strings.NewReader(body.String())
	}
	return bufio.NewReaderSize(&blobReader{blob: body}, 1<<20)
}

// runnerOf returns the runner that hands jobs to a JobPool, whose workers call runJob.
func runnerOf(pool js.Value) api.Runner {
	return func(ctx context.Context, job api.Job) api.Reply {
		signal, stop := signalOf(ctx)
		defer stop()
		reply, err := await(pool.Call("run", map[string]any{"name": job.Name, "query": job.Query, "body": toJS(job.Body)}, signal))
		if err != nil {
			return api.Refusef(statusFault, "%v", err)
		}
		return api.Reply{Status: reply.Get("status").Int(), JSON: toGo(reply.Get("json"))}
	}
}

func runJob(args []js.Value) any {
	job := api.Job{Name: args[0].Get("name").String(), Query: args[0].Get("query").String(), Body: toGo(args[0].Get("body"))}
	reply := api.RunJob(context.Background(), job)
	return map[string]any{"status": reply.Status, "json": toJS(reply.JSON)}
}
