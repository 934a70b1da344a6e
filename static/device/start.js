// Picks the outer page's language and starts it. Written for browsers of any age, so that each can be told why not.
/* eslint-disable no-var, compat/compat */
(function() {
  "use strict";

  function each(selector, action) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), action);
  }

  function show(name) {
    each("[data-notice]", function(notice) {
      notice.hidden = notice.getAttribute("data-notice") !== name;
    });
  }

  function speak(wishes) {
    var known = wishes.map(function(wish) {
      return String(wish).slice(0, 2).toLowerCase();
    }).filter(function(code) {
      return /^[a-z]+$/.test(code) && document.querySelector("#cover [lang=" + code + "]");
    });
    document.documentElement.lang = known[0] || "en";
    each("#cover [lang]", function(notices) {
      notices.hidden = notices.lang !== document.documentElement.lang;
    });
  }

  var wishes = [].concat(navigator.languages || navigator.language);
  var mayStore = window.isSecureContext && "serviceWorker" in navigator;
  try {
    wishes.unshift(localStorage.getItem(location.pathname + "language") || "");
  } catch (error) { // eslint-disable-line no-unused-vars
    mayStore = false;
  }
  speak([(/[?&]lang=(\w+)/.exec(location.search) || [])[1] || ""].concat(wishes));

  // Each of Safari 16.4, Chrome 112 and Firefox 114 is about the first to have all of these.
  var isRecent = window.WebAssembly && WebAssembly.Exception && window.DecompressionStream
    && "adoptedStyleSheets" in document && CSS.supports("color: color-mix(in srgb, red, red)");
  if (!isRecent) return show("too-old");
  if (!mayStore) return show("not-allowed");

  var shell = document.createElement("script");
  shell.type = "module";
  shell.src = "app/static/device/shell.js";
  shell.onerror = function() {
    show("download-failed");
  };
  document.head.appendChild(shell);
})();
