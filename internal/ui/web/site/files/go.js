// Loads and starts the Go program in ../wasm.

import "./wasm_exec.js";

/**
 * @typedef {object} Exports
 * @property {(database: object, jobs: object) => Promise<Answer>} serve
 * @property {(job: Job) => Promise<JobReply>} runJob
 */
/** @typedef {(method: string, route: string, body: string | Blob, signal: AbortSignal) => Promise<string>} Answer */
/** @typedef {{name: string, query: string, body: Uint8Array<ArrayBuffer>}} Job */
/** @typedef {{status: number, json: Uint8Array}} JobReply */

export async function compile() {
  const response = await fetch(new URL("mines.wasm", import.meta.url));
  if (!response.ok) throw new Error(`mines.wasm is missing from the site (status ${response.status})`);
  // Not every file server knows the type, and compileStreaming insists on it.
  const headers = { "Content-Type": "application/wasm" };
  const known = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(known ? response : new Response(response.body, { headers }));
}

/**
 * @param {WebAssembly.Module} module
 * @param {(why: string) => void} stopped is called if the program ends, which it does only by a fault
 * @returns {Promise<Exports>}
 */
export async function startGo(module, stopped) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  go.exit = () => stopped("it has stopped, perhaps for lack of memory");
  return new Promise((ready) => {
    Object.assign(globalThis, { ready });
    go.run(instance);
  });
}
