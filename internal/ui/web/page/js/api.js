// Requests to the server.

/** @import {Cell} from "./types.js" */

export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if no answer came
   * @param {Cell[]} [cells] the clues at fault
   */
  constructor(message, status, cells = []) {
    super(message);
    this.status = status;
    this.cells = cells;
  }
}

export const noAnswer = () => new RequestError("the server does not answer: is mines serve still running?", 0);

/**
 * Returns a route's answer. A body that is no string or file goes as JSON.
 * @param {string} method
 * @param {string} route
 * @param {object | string} [body]
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function request(method, route, body, options) {
  const sent = typeof body === "string" || body instanceof Blob ? body : JSON.stringify(body);
  let response, answer;
  try {
    response = await fetch(`api/v1/${route}`, { method, body: sent, ...options });
    answer = await response.json();
  } catch {
    options?.signal?.throwIfAborted();
    throw noAnswer();
  }
  if (!response.ok) throw new RequestError(answer.error, response.status, answer.cells);
  return answer;
}

/**
 * A series of questions in which each takes the place of the one before, so
 * that a late answer never covers a newer one.
 */
export class Latest {
  #asking = new AbortController();

  cancel() {
    this.#asking.abort();
  }

  /**
   * @template T
   * @param {(options: RequestInit) => Promise<T>} ask
   * @param {(answer: T) => void} answered
   * @param {(error: RequestError) => void} failed
   */
  async run(ask, answered, failed) {
    this.cancel();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      const answer = await ask({ signal });
      if (!signal.aborted) answered(answer);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof RequestError)) throw error;
      failed(error);
    }
  }
}
