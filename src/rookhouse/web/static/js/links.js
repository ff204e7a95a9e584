// Links that carry a rule set or a hand in their fragment, which no host is ever sent.

import { here, resolved, serverless } from "./address.js";
import { api, report, request } from "./api.js";
import { openDialog, toast } from "./dialog.js";
import { button, h } from "./dom.js";
import { field } from "./widgets.js";

/** @param {import("./editor/types.js").Options} rules */
export function rulesLinkButton(rules) {
  const file = async () => (await request("/rules/export", { body: { rules } })).text();
  return button("Send as a link", () => offer("Link to these rules", "/rules", file).catch(report));
}

/** @param {unknown} record Of one finished hand. @param {number} you NaN for no seat. */
export function handLinkButton(record, you) {
  const file = async () => JSON.stringify(record);
  const seat = Number.isInteger(you) ? `you=${you}&` : "";
  const send = () => offer("Link to this hand", "/what-was-right", file, seat).catch(report);
  return button("Send as a link", send);
}

/** The file that the page's address carries, if any, and the seat that it was sent from. */
export async function carriedFile() {
  const values = new URLSearchParams(here().hash.slice(1) || here().search);
  if (!values.has("carries")) return null;
  // A message may take the end of its sentence for part of the link.
  const packed = values.get("carries")?.replace(/[.,;:!?)\]>"'”’ ]{1,4}$/, "");
  const { text } = await api("/links/unpack", { body: { text: packed } });
  const you = values.get("you")?.match(/^\d$/);
  return { file: new Blob([text]), you: you ? Number(you[0]) : null };
}

/** @param {string} title @param {string} path @param {() => Promise<string>} file */
async function offer(title, path, file, more = "") {
  const [{ text }, { share_url }] = await Promise.all([
    api("/links/pack", { body: { text: await file() } }),
    api("/info"),
  ]);
  // The app's whole address is a fragment already, and phones mangle a second "#".
  const address = resolved(`${path}${serverless ? "?" : "#"}${more}carries=${text}`);
  const url = new URL(address, share_url ?? location.origin).href;
  const box = h("input", { type: "text", readonly: true, value: url, onfocus: () => box.select() });
  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      if (!document.execCommand("copy")) return toast("Press and hold the link to copy it.");
    }
    toast("Link copied.");
  }
  const share = () => navigator.share({ url }).catch(() => {});
  const who = serverless ? "Anyone" : "Anyone who can use this Rookhouse";
  openDialog(
    title,
    [h("p", {}, `It is all in the link itself. ${who} can open it.`), field("Link", box)],
    ["share" in navigator && button("Share", share), button("Copy", copy, { class: "primary" })],
  );
}
