// Draws the SVG on standard input as a PNG for a home screen, which cuts off its edges.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [library, size, colour] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(library, "index.mjs")));
await initWasm(readFileSync(join(library, "index_bg.wasm")));
const icon = readFileSync(0, "utf8").replace("<svg ", '<svg x="12" y="12" width="76" height="76" ');
const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${icon}</svg>`;
const options = { background: colour, fitTo: { mode: "width", value: Number(size) } };
process.stdout.write(new Resvg(square, options).render().asPng());
