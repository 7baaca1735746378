// Runs before the app, in syntax that any web view knows. Cascade layers came with Chromium 99 and
// Safari 15.4, the oldest that the page is built for.
if (!("CSSLayerBlockRule" in window)) document.getElementById("too-old").removeAttribute("hidden");
