// The worker that stands in for mines serve: it answers the page's requests with
// the Go routes, and lends them the database and the workers for long jobs.

import { Database } from "./database.js";
import { compile, startGo } from "./go.js";
import { JobPool } from "./job-pool.js";

/** @type {Map<number, AbortController>} the requests under way */
const requests = new Map();

/** @param {unknown} why */
const stop = (why) => postMessage({ stopped: why instanceof Error ? why.message : `${why}` });

async function start() {
  const database = new Database(); // which opens while Go compiles
  const module = await compile();
  const go = await startGo(module, stop);
  return go.serve(database, new JobPool(module));
}

const started = start();
started.catch(stop);

addEventListener("message", async ({ data: { id, cancel, method, route, body } }) => {
  if (cancel) return requests.get(id)?.abort();
  const controller = new AbortController();
  requests.set(id, controller);
  const answer = await started;
  postMessage({ id, reply: await answer(method, route, body, controller.signal) });
  requests.delete(id);
});
