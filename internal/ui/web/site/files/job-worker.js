// Runs one job after another for JobPool. Its first message is the compiled Go program.

/** @import {Exports} from "./go.js" */
import { startGo } from "./go.js";

/** @type {Promise<Exports> | undefined} */
let go;

/** @param {unknown} why */
const stop = (why) => postMessage({ stopped: `${why}` });

addEventListener("message", ({ data }) => {
  if (go) go.then(async ({ runJob }) => postMessage(await runJob(data))).catch(stop);
  else go = startGo(data, stop);
});
