// What the app's shell offers to the page in its frame.

/**
 * @typedef {object} Shell
 * @property {string} base The site's own path, such as "/rook/".
 * @property {() => string} address
 * @property {(address: string, instead?: boolean) => void} go
 */

export {};
