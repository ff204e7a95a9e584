// Asks MDN's data whether the browsers in package.json have a feature.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const browsers = browserslist(undefined, { path: import.meta.dirname });

const MDN_NAMES = { ios_saf: "safari_ios" };
const order = (version) =>
  Number.parseInt(version.replace("≤", ""), 10) * 100 + Number(/\.(\d+)/.exec(version)?.[1] ?? 0);

const oldest = new Map();
for (const [name, version] of browsers.map((each) => each.split(" "))) {
  if (!oldest.has(name) || order(version) < order(oldest.get(name))) oldest.set(name, version);
}

/** The oldest supported browsers that lack a feature, given the prefixes it is also written with. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support ?? {};
  const has = (version) => (way) =>
    way.version_added &&
    order(way.version_added) <= order(version) &&
    !(way.version_removed && order(way.version_removed) <= order(version)) &&
    !(way.flags || way.alternative_name) &&
    (!way.prefix || prefixes.includes(way.prefix));
  return [...oldest]
    .filter(([name, version]) => {
      const ways = support[MDN_NAMES[name] ?? name];
      return ways && ![ways].flat().some(has(version));
    })
    .map((browser) => browser.join(" "));
}
