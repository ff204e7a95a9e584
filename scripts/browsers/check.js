// Fails on any CSS or JavaScript that a browser in package.json's browserslist lacks.
//
//     node scripts/browsers/check.js [FOLDER]

import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { scriptFaults } from "./scripts.js";
import { styleFaults } from "./styles.js";

const folder = process.argv[2] ?? "src/rookhouse/web/static";
const files = readdirSync(folder, { recursive: true }).map((name) =>
  resolve(folder, name).replaceAll("\\", "/"),
);

const ending = (end) => files.filter((file) => file.endsWith(end));

const faults = [...(await styleFaults(ending(".css"))), ...scriptFaults(ending(".js"))];
for (const { file, line, text } of faults) console.log(`${relative(".", file)}:${line}: ${text}`);
process.exitCode = faults.length ? 1 : 0;
