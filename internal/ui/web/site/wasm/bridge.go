//go:build js && wasm

package main

import (
	"context"
	"errors"
	"io"
	"syscall/js"
)

// await blocks the goroutine until a promise settles.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-settled
	return value, err
}

// async returns a JavaScript function that does work on a goroutine, where it
// may block, and returns a promise of the result.
func async(work func(args []js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		start := js.FuncOf(func(_ js.Value, settle []js.Value) any {
			go func() { settle[0].Invoke(work(args)) }()
			return nil
		})
		defer start.Release()
		return js.Global().Get("Promise").New(start)
	})
}

// contextOf returns a context that ends with an AbortSignal. Call done when it is no longer needed.
func contextOf(signal js.Value) (ctx context.Context, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	abort := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	if signal.Set("onabort", abort); signal.Get("aborted").Bool() {
		cancel()
	}
	return ctx, func() {
		signal.Set("onabort", nil)
		abort.Release()
		cancel()
	}
}

// signalOf returns an AbortSignal that ends with a context, unless stop is called first.
func signalOf(ctx context.Context) (signal js.Value, stop func() bool) {
	controller := js.Global().Get("AbortController").New()
	return controller.Get("signal"), context.AfterFunc(ctx, func() { controller.Call("abort") })
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func toGo(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// A blobReader reads a file piece by piece, so that one past its limit is never read whole.
type blobReader struct {
	blob   js.Value
	offset int
}

func (r *blobReader) Read(p []byte) (int, error) {
	buffer, err := await(r.blob.Call("slice", r.offset, r.offset+len(p)).Call("arrayBuffer"))
	if err != nil {
		return 0, err
	}
	n := js.CopyBytesToGo(p, js.Global().Get("Uint8Array").New(buffer))
	if r.offset += n; n == 0 && len(p) > 0 {
		return 0, io.EOF
	}
	return n, nil
}
