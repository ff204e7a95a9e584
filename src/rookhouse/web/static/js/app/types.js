// What the app's shell offers to the page in its frame.

/**
 * @typedef {{method: string, path: string, token?: string | null}} Asked
 * @typedef {{status: number, media: string, name?: string | null, body: BlobPart}} Answer
 * @typedef {{send: (text: string) => void, close: () => void}} Line
 * @typedef {"kept" | "refused" | "none"} Keeping Whether the browser promises to keep its storage.
 *
 * @typedef {object} Shell
 * @property {string} base The site's own path, such as "/rook/".
 * @property {() => string} address
 * @property {(address: string, instead?: boolean) => void} go
 * @property {import("./backend.js").Backend} backend
 * @property {import("./installation.js").Installation} installation
 * @property {() => Promise<Keeping>} keeping Asks the browser, if it has not yet agreed.
 */

export {};
