// Checks scripts. ESLint and eslint-plugin-compat see syntax and globals. Only the types say what
// `box.inert` is a member of, so TypeScript is asked for the rest.

import { readFileSync } from "node:fs";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { browsers, data, lacking } from "./support.js";

const { builtins, classes, regular_expressions } = data.javascript;
// This one must be read by browsers of any age.
const CLASSIC = /\/old-browser\.js$/;

function linted(file) {
  const languageOptions = CLASSIC.test(file)
    ? { ecmaVersion: 5, sourceType: "script" }
    : { ecmaVersion: 2022 };
  const config = {
    languageOptions,
    plugins: { compat },
    settings: { browsers },
    rules: { "compat/compat": "error" },
  };
  const code = readFileSync(file, "utf8");
  const faults = new Linter().verify(code, config);
  // The plugin does not know that the code goes on without what stands before a `?.`.
  const optional = ({ line, message }) =>
    code.split("\n")[line - 1].includes(`${message.split("() is not")[0]}?.`);
  return faults
    .filter((each) => !optional(each))
    .map(({ line, message }) => ({ file, line, text: message }));
}

/** MDN's entry for a name that the language or the browser declares. */
function builtIn(symbol, receiver) {
  if (!/\/lib\.[\w.]+\.d\.ts$/.test(symbol?.declarations[0]?.path ?? "")) return undefined;
  const { name } = symbol;
  const owner = symbol.getParent()?.name;
  if (!owner) return data.api[name] ?? builtins[name] ?? data.api.Window[name];
  // An object that is itself missing is reported once, where it is got.
  if (lacking(data.api[owner]).length) return undefined;
  // TypeScript declares many members on mixins, which MDN lists under each kind of object.
  const owners = [owner.replace(/^Readonly|Constructor$/g, ""), ...receiver(), "Element"];
  const entries = owners.flatMap((each) => [data.api[each], builtins[each]]);
  return entries.map((entry) => entry?.[name] ?? entry?.[`${name}_static`]).find(Boolean);
}

/** Whether the code goes on without it: `navigator.vibrate?.()`, or after `"vibrate" in navigator`. */
function isOptional(name, source) {
  const use = name.parent.name === name ? name.parent : name;
  const skipped = use !== name && use.parent.expression === use && use.parent.questionDotToken;
  return skipped || source.text.includes(`"${name.text}" in `);
}

/** Each feature that a file uses, with its node and its name. */
function featuresOf(source, checker) {
  const [names, found] = [[], []];
  const attribute = (node, name) => found.push([node, name, data.html.global_attributes[name]]);
  (function visit(node) {
    const { kind, parent, text = "" } = node;
    const inCall = parent?.parent?.parent?.expression?.text;
    if (kind === SyntaxKind.Identifier) names.push(node);
    if (kind === SyntaxKind.ClassStaticBlockDeclaration) {
      found.push([node, "A static block", classes.static.initialization_blocks]);
    } else if (node !== source && /\(\?<[=!]/.test(text)) {
      found.push([node, "Lookbehind", regular_expressions.lookbehind_assertion]);
    } else if (parent?.name === node && ["h", "button", "form", "linkButton"].includes(inCall)) {
      attribute(node, text);
    } else if (/^(set|toggle)Attribute$/.test(parent?.expression?.name?.text)) {
      if (parent.arguments?.[0] === node) attribute(node, text);
    }
    node.forEachChild((child) => void visit(child));
  })(source);
  const symbols = names.length ? checker.getSymbolAtLocation(names) : [];
  for (const [at, name] of names.entries()) {
    const { expression } = name.parent;
    const typeName = () => checker.getTypeAtLocation(expression)?.getSymbol()?.name;
    const receiver = () => (expression ? [expression.text, typeName()] : []);
    const feature = builtIn(symbols[at], receiver);
    if (feature && !isOptional(name, source)) found.push([name, name.text, feature]);
  }
  return found;
}

// A browser that does not know one of these hints about typing does as well without.
const HINTS = [
  "autocapitalize",
  "autocorrect",
  "autofocus",
  "enterkeyhint",
  "inputmode",
  "spellcheck",
];

export function scriptFaults(files) {
  const api = new API();
  try {
    const lib = ["lib.esnext.d.ts", "lib.dom.d.ts"];
    const program = api.createProgram(files, { allowJs: true, checkJs: true, lib, types: [] });
    const { checker } = program.getProject();
    return files.flatMap((file) => {
      const source = program.getSourceFile(file);
      const typed = featuresOf(source, checker).flatMap(([node, name, feature]) => {
        const without = HINTS.includes(name) ? [] : lacking(feature);
        if (!without.length) return [];
        const line = source.text.slice(0, node.end).split("\n").length;
        return { file, line, text: `${name} is not supported in ${without.join(", ")}` };
      });
      return [...linted(file), ...typed];
    });
  } finally {
    api.close();
  }
}
