// Carries requests to mines serve, and notices when it stops answering.

/** After this long without a reply, a ping tells slow work from a dead connection. */
const PATIENCE_MS = 1000;
const PING_LIMIT_MS = 2000;
/** Longer than the server works on any request. */
const REQUEST_LIMIT_MS = 125_000;
const NO_ANSWER = "the server does not answer: is mines serve still running?";

/** @type {WebSocket | undefined} */
let socket;

/**
 * @param {string} method
 * @param {string} route
 * @param {string | Blob} [body]
 * @param {RequestInit} [options]
 * @returns {Promise<string>} the reply
 */
export async function askServer(method, route, body, options = {}) {
  const [dead, done] = [new AbortController(), new AbortController()];
  const signals = [dead.signal, AbortSignal.timeout(REQUEST_LIMIT_MS), ...(options.signal ? [options.signal] : [])];
  // A file may fill a slow line, so that no ping gets through.
  if (!(body instanceof Blob)) pingUntil(done.signal).catch(() => done.signal.aborted || dead.abort());
  try {
    const response = await fetch(`api/v1/${route}`, { ...options, method, body, signal: AbortSignal.any(signals) });
    if (response.headers.get("Content-Type") !== "application/json") throw new Error("a proxy has answered");
    return await response.text();
  } catch {
    throw new Error(NO_ANSWER);
  } finally {
    done.abort();
  }
}

/** @param {AbortSignal} done */
async function pingUntil(done) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    if (done.aborted) return;
    await fetch("api/v1/ping", { signal: AbortSignal.timeout(PING_LIMIT_MS) });
  }
}

/**
 * Sends a batch of inputs over a WebSocket, which is quicker than a request, and
 * returns the reply's text. It returns nothing if the socket is down or slow: the
 * batch can safely go again as a request. One batch is sent at a time.
 * @param {object} message
 * @returns {Promise<string | undefined>}
 */
export async function trySocket(message) {
  if (!socket || socket.readyState === WebSocket.CLOSED) {
    socket = new WebSocket(new URL("api/v1/inputs", location.href).href.replace(/^http/, "ws"));
  }
  const current = socket;
  if (current.readyState !== WebSocket.OPEN) return;
  let timer = 0;
  const text = await new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS);
    current.onclose = () => resolve(undefined);
    current.onmessage = ({ data }) => resolve(data);
    current.send(JSON.stringify(message));
  });
  clearTimeout(timer);
  if (text === undefined) {
    current.close(); // or its late reply would be taken for the next batch's
    socket = undefined;
  }
  return text;
}
