// Checks style sheets: by stylelint-browser-compat, and by a rule for what that passes over.

import stylelint from "stylelint";
import { browsers, data, lacking } from "./support.js";

const { properties, selectors, types } = data.css;
// Where one of these is missing, the page loses only a flourish, or has no use for it.
const OPTIONAL = [
  "-webkit-tap-highlight-color",
  "accent-color",
  "cursor",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
];
const FUNCTIONS = [types, types.color, types.image, types["easing-function"], types["basic-shape"]];
const IN_VALUES = [
  [/[\d.]+cq(?:[whib]|min|max)\b/i, types.length.container_query_length_units],
  [/\b(?:rgb|hsl|hwb|lab|lch)a?\(\s*from\b/, types.color.rgb.relative_syntax],
  [/gradient\([^,]*\bin \w/, types.gradient["linear-gradient"].interpolation_color_space],
];

/** Each feature that a declaration uses, with its name. */
function* featuresOf({ prop, value, parent }) {
  const plain = value.replace(/"[^"]*"|'[^']*'|url\([^)]*\)|--[\w-]+/g, "_");
  if (OPTIONAL.includes(prop) || prop.startsWith("-webkit-")) return;
  yield [prop, properties[prop]];
  if (prop === "content" && plain.includes("/")) {
    yield ["content with alternative text", properties.content.alt_text];
  }
  for (const [pattern, feature] of IN_VALUES)
    if (pattern.test(plain)) yield [pattern.exec(plain)[0], feature];
  for (const [whole, word, call] of plain.matchAll(/([a-z][a-z-]*)(\()?/g)) {
    const kind = FUNCTIONS.find((each) => each[`${word}-function`] ?? each[word]);
    // MDN dates these by when flex boxes took them, long after grids.
    if (/^(start|end)$/.test(word) && !parent.some((each) => /flex$/.test(each.value))) continue;
    if (call) yield [`${whole})`, kind?.[`${word}-function`] ?? kind?.[word]];
    else yield [`${prop}: ${word}`, properties[prop]?.[word]];
  }
}

const RULE = "rookhouse/values";
const values = stylelint.createPlugin(RULE, () => (root, result) => {
  function check(node, name, feature, prefixes) {
    const without = lacking(feature, prefixes);
    const message = `${name} is not supported in ${without.join(", ")}`;
    if (without.length) stylelint.utils.report({ ruleName: RULE, result, node, message });
  }
  root.walk((node) => {
    if (node.type === "decl") {
      const twin = node.parent.some((other) => other.prop === `-webkit-${node.prop}`);
      for (const [name, feature] of featuresOf(node)) {
        check(node, name, feature, twin ? ["-webkit-"] : []);
      }
    } else if (node.type !== "comment" && node.parent.type === "rule") {
      check(node, "Nesting", selectors.nesting);
    }
  });
});

export async function styleFaults(files) {
  const features = [...OPTIONAL, "align-content.flex_context.start_end"];
  const allow = {
    features: features.map((name) => `properties.${name}`),
    partialImplementation: true,
  };
  const config = {
    plugins: ["stylelint-browser-compat", values],
    rules: { "plugin/browser-compat": [true, { browserslist: browsers, allow }], [RULE]: true },
  };
  const { results } = await stylelint.lint({ files, config, configBasedir: import.meta.dirname });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => ({ file: source, line, text })),
  );
}
