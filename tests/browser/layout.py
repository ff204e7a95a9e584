"""Finds what a player would call a broken layout, in the top dialog or else in the page."""

SIZES = [(320, 568), (568, 320), (390, 844), (820, 1180), (1280, 800)]
LONG_NAMES = [
    "Grandma Wilhelmina Moore",
    "Grandma Josephine Walker",
    "Wolfeschlegelsteinhausen",
    "Bartholomew Featherstone",
    "Great-aunt Mary Margaret",
    "Maximilian Montgomery Jr",
]

_FAULTS = """(solid) => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [], pieces = [];
  const words = (node) => node.textContent.trim().slice(0, 30) || node.getAttribute("class");
  if (document.documentElement.scrollWidth > visualViewport.width * visualViewport.scale + 1)
    faults.push("the page scrolls sideways");
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, option, textarea, .toast, .moment");

  // What is left of a box inside the ancestors that scroll. One that hides any of it clips it.
  function inView(box, element, node) {
    let { left, right, top, bottom } = box, layer = null;
    for (let at = element; at !== document.body; at = at.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(at);
      if (position === "fixed" || position === "sticky") layer ??= at;
      if (overflowX === "visible" || at === node) continue;
      const edge = at.getBoundingClientRect();
      const wide = left < edge.left - 1 || right > edge.right + 1;
      const tall = top < edge.top - 1 || bottom > edge.bottom + 1;
      const sideways = overflowX !== "hidden" && at.matches(".scroller, .scroller *");
      if ((wide && !sideways) || (tall && overflowY === "hidden"))
        faults.push(`clipped: ${words(node)}`);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (right <= left || bottom <= top) return;
    }
    if (left < -1 || right > innerWidth + 1) faults.push(`off the screen: ${words(node)}`);
    pieces.push({ left, right, top, bottom, node, layer });
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || !seen(element)) continue;
    const scale = element.getScreenCTM?.().a ?? 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < 12.9) faults.push(`${size.toFixed(1)} px: ${words(node)}`);
    const range = document.createRange();
    range.selectNodeContents(node);
    const holders = ".card, button, .button, .panel, .plate";
    const holder = element.closest(holders)?.getBoundingClientRect();
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const middle = line.top + line.height / 2;
      const { left, right } = line;
      inView({ left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 }, element, node);
      const out = holder && (left < holder.left - 1 || right > holder.right + 1);
      if (out && !element.closest(".scroller")) faults.push(`spills: ${words(node)}`);
    }
  }
  for (const element of root.querySelectorAll(solid))
    if (seen(element)) inView(element.getBoundingClientRect(), element, element);

  for (const [at, a] of pieces.entries())
    for (const b of pieces.slice(at + 1)) {
      if (a.layer !== b.layer || a.node.contains(b.node) || b.node.contains(a.node)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 1.5) faults.push(`overlap: ${words(a.node)} | ${words(b.node)}`);
    }
  return [...new Set(faults)];
}"""
# The cards of a fan overlap on purpose, so the fan counts as one thing.
_SOLID = (
    "button:not(.hand *), .button, select, input[type=text], .plate, .slot .card, .hand, "
    ".fact.trump, .fact.called"
)


def faults(page):
    """Sideways scrolling, and text or controls that are clipped, overlap or are under 13 px."""
    return page.evaluate(_FAULTS, _SOLID)


def set_text_size(player, percent):
    """As in the browser's own settings. It holds for this tab, across pages."""
    session = player.context.new_cdp_session(player.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})


def faults_at_every_size(player):
    """The faults of what is on show, at each size, with text at 100% and 200%."""
    page, found, was = player.page, {}, player.page.viewport_size
    for percent in (200, 100):
        set_text_size(player, percent)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(
                """async () => {
                  await document.fonts.ready;
                  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
                }"""
            )
            if here := faults(page):
                found[f"{width}x{height} at {percent}%"] = here
    page.set_viewport_size(was)
    return found
