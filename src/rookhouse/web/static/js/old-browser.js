// Takes the place of the page in a browser older than package.json's browserslist.
// It is written in the JavaScript of 2009, so that any of them can read it.

// biome-ignore lint/complexity/useArrowFunction: too new
(function () {
  var css = window.CSS;
  // Of all that the page needs, these came last: to Safari, to Firefox and to Chrome.
  if (
    typeof window.structuredClone === "function" &&
    css.supports("selector(:has(a))") &&
    css.supports("height", "1dvh")
  ) {
    return;
  }
  document.body.innerHTML =
    '<main class="page"><div class="panel" role="alert">' +
    "<h1>This browser is too old for Rookhouse</h1>" +
    "<p>It needs iOS or Safari 15.4, Chrome or Edge 109, Firefox 121, or anything newer.</p>" +
    "<p>On an iPhone or iPad, look in Settings, General, Software Update. Elsewhere, update the " +
    "browser. Or open this same link on another device.</p></div></main>";
  document.body.style.paddingTop = "24px";
})();
