// The quick way for inputs: a WebSocket, with plain requests while there is none.

/** @import {View} from "./types.js" */
import { noAnswer, RequestError, request } from "./api.js";

/** @type {WebSocket | undefined} */
let socket;

/**
 * Sends a table its inputs. One batch must be answered before the next is sent.
 * @param {string} table its key
 * @param {object} batch
 * @returns {Promise<View>}
 */
export function sendInputs(table, batch) {
  if (!socket || socket.readyState === WebSocket.CLOSED) {
    socket = new WebSocket(new URL("api/v1/inputs", location.href).href.replace(/^http/, "ws"));
  }
  const line = socket;
  if (line.readyState !== WebSocket.OPEN) return request("POST", `tables/${table}/inputs`, batch);
  return new Promise((resolve, reject) => {
    line.onclose = () => reject(noAnswer());
    line.onmessage = ({ data }) => {
      const answer = JSON.parse(data);
      if (answer.error) reject(new RequestError(answer.error, answer.status));
      else resolve(answer);
    };
    line.send(JSON.stringify({ table, ...batch }));
  });
}
