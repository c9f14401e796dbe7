// Keeps the static site for use offline, and offers each new release.

import { offer } from "./notices.js";
import { release } from "./worker.js";

const UPDATE_CHECK_MS = 60 * 60_000;

/** @param {() => Promise<unknown>} save the game in play */
export async function keepOffline(save) {
  try {
    const workers = navigator.serviceWorker;
    const askRelease = () => workers.controller?.postMessage("release?");
    workers.addEventListener("controllerchange", askRelease);
    workers.onmessage = ({ data }) => {
      if (data !== release) offer("a new release is ready", "Reload", () => save().then(() => location.reload()));
    };
    askRelease();
    const registration = await workers.register("service-worker.js");
    // An installed app may stay open for weeks.
    setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);
  } catch {
    // Over plain HTTP, or where storage is refused, the site works only online.
  }
}
