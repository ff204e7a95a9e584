// Requests to the server, or to the app that stands in for it.

import { shell } from "./address.js";
import { appFetch } from "./app/framed.js";
import { askFor, toast } from "./dialog.js";
import { h } from "./dom.js";
import { currentRoom } from "./room/current.js";
import { recall, remember } from "./storage.js";

/** A refusal, or a failure, with a message for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @typedef {{method?: string, body?: unknown, token?: string | null}} Options
 * @param {string} path Under /api/v1.
 * @param {Options} [options]
 * @returns {Promise<Response>}
 */
export async function request(path, options = {}) {
  const { body, token, method = body === undefined ? "GET" : "POST" } = options;
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const response = await (shell
    ? appFetch(shell, { method, path, token }, content)
    : fromServer(method, path, token, content));
  if (response.ok) return response;

  const unexplained = {
    code: "failed",
    message: `Rookhouse could not do that (${response.status}).`,
  };
  const { error = unexplained } = await response.json().catch(() => ({}));
  if (error.code === "passphrase") {
    const phrase = await askFor("Passphrase", error.message, { type: "password" });
    if (phrase) {
      remember("passphrase", phrase);
      return request(path, options);
    }
  }
  throw new Refusal(error.code, error.message);
}

/** @param {string} method @param {string} path @param {Options["token"]} token @param {Blob | string} [body] */
function fromServer(method, path, token, body) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (recall("passphrase")) headers.set("X-Passphrase", encodeURIComponent(recall("passphrase")));
  if (currentRoom()) headers.set("X-Room", currentRoom());
  return fetch(`/api/v1${path}`, { method, headers, body }).catch(() => {
    throw new Refusal("offline", "Rookhouse is not answering. Is it still running?");
  });
}

/** Saves an answer as the file that it names. @param {string} path */
export async function download(path) {
  const response = await request(path).catch(report);
  const name = response?.headers.get("Content-Disposition")?.split('"')[1];
  if (response && name) saveFile(await response.blob(), name);
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A request that is answered with JSON. @param {string} path @param {Options} [options] */
export async function api(path, options) {
  return (await request(path, options)).json();
}

/** Shows a refusal to the player. Anything else is a bug, and is thrown on. @param {unknown} error */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.message);
}

/** A QR code for an address. @param {string} text @param {string} alt */
export function qrCode(text, alt) {
  const image = h("img", { class: "qr", alt, width: 180, height: 180 });
  request("/qr", { body: { text } })
    .then(async (response) => {
      image.src = `data:image/svg+xml,${encodeURIComponent(await response.text())}`;
    })
    .catch(report);
  return image;
}
