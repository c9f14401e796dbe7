// The quick way for inputs: a WebSocket, with plain requests while there is none.

/** @import {Snapshot} from "./types.js" */
import { noAnswer, RequestError, request } from "./api.js";

/** @type {WebSocket | undefined} */
let socket;

/**
 * Sends a client its inputs. One batch must be answered before the next is sent.
 * @param {string} key the client's
 * @param {object} batch
 * @returns {Promise<Snapshot>}
 */
export function sendInputs(key, batch) {
  if (!socket || socket.readyState === WebSocket.CLOSED) {
    socket = new WebSocket(new URL("api/v1/inputs", location.href).href.replace(/^http/, "ws"));
  }
  const current = socket;
  if (current.readyState !== WebSocket.OPEN) return request("POST", `tables/${key}/inputs`, batch);
  return new Promise((resolve, reject) => {
    current.onclose = () => reject(noAnswer());
    current.onmessage = ({ data }) => {
      const answer = JSON.parse(data);
      if (answer.error) reject(new RequestError(answer.error, answer.status));
      else resolve(answer);
    };
    current.send(JSON.stringify({ table: key, ...batch }));
  });
}
