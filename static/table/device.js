// What the tablet itself can do for the table: speak, stay awake, fill the display.

const canSpeak = "speechSynthesis" in window;
const isSpeaking = () => canSpeak && localStorage.getItem("speak") === "on";
const GESTURES = ["touchend", "click", "keydown"];
// Apple's novelty and robotic voices: by their ids in Safari and Firefox, and by their names in Chrome.
const ODD_VOICE = /eloquence|synthesis\.voice\.(?!Alex)[A-Z]|^(Albert|Eddy|Flo|Grand[mp]a|Reed|Rocko|Sandy|Shelley)\b/;
let words;

// `advise(tip)` is called at most once on a device, if it cannot be kept awake.
export function start(pageWords, advise) {
  words = pageWords;
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-speak]")) toggleSpeech();
    if (target.closest("[data-fullscreen]")) toggleFullScreen();
  });
  // The buttons come and go with the panels.
  new MutationObserver(dressButtons).observe(document.getElementById("panel"), { childList: true });
  dressButtons();
  for (const gesture of GESTURES) addEventListener(gesture, unlockSpeech, true);
  stayAwake(advise);
}

function dressButtons() {
  for (const button of document.querySelectorAll("[data-speak]")) {
    button.hidden = !canSpeak;
    button.setAttribute("aria-pressed", isSpeaking());
  }
  for (const button of document.querySelectorAll("[data-fullscreen]")) button.hidden = !fullScreen.possible();
}

function toggleSpeech() {
  localStorage.setItem("speak", isSpeaking() ? "off" : "on");
  dressButtons();
  speak(words.speechOn);
}

// An iPad keeps a page silent until it has once spoken during a touch. Answers come later than that.
function unlockSpeech({ isTrusted }) {
  if (!isTrusted || !isSpeaking()) return;
  const silence = Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 });
  speechSynthesis.speak(silence);
  for (const gesture of GESTURES) removeEventListener(gesture, unlockSpeech, true);
}

// Whatever was being said is cut off, so the voice never runs behind the play.
export function speak(...sentences) {
  if (!isSpeaking()) return canSpeak && speechSynthesis.speaking && speechSynthesis.cancel();
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  const voice = voiceFor(document.documentElement.lang);
  for (const sentence of sentences.filter(Boolean)) {
    const spoken = sentence.replace(/(\d)½/g, words.andAHalf).replace(/½/g, words.aHalf);
    const lang = voice?.lang.replace("_", "-") ?? document.documentElement.lang;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { lang, voice, rate: 1.1 }));
  }
}

// Safari goes by the voice, not by `lang`, and calls every voice the default. An ordinary voice comes first, then the
// device's own accent, then a voice that needs no internet.
function voiceFor(language) {
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase();
  const accents = navigator.languages.map((each) => each.toLowerCase());
  const merit = (voice) =>
    8 * !ODD_VOICE.test(voice.voiceURI) + 4 * accents.includes(tag(voice)) + 2 * voice.localService + voice.default;
  const voices = speechSynthesis.getVoices().filter((voice) => tag(voice).split("-")[0] === language.split("-")[0]);
  return voices.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

function stayAwake(advise) {
  // eslint-disable-next-line no-restricted-properties -- plain http has none, so the tip is shown
  const { wakeLock, userActivation } = navigator;
  let lock;
  const giveTip = () => {
    if (!navigator.maxTouchPoints || localStorage.getItem("awake-tip")) return;
    localStorage.setItem("awake-tip", "shown");
    advise(/Android/.test(navigator.userAgent) ? words.awakeAndroid : words.awakeApple);
  };
  const hold = async (ifRefused = () => {}) => {
    if (!document.hidden && (!lock || lock.released)) lock = await wakeLock.request("screen").catch(ifRefused);
  };
  if (!wakeLock) return giveTip();
  document.addEventListener("visibilitychange", () => hold());
  // Safari grants it only just after a tap, and the end of a scroll is none.
  const holdIfTapped = () => userActivation?.isActive && hold(giveTip);
  for (const gesture of GESTURES) addEventListener(gesture, holdIfTapped, true);
  hold();
}

/* eslint-disable no-restricted-properties, compat/compat -- before Safari 16.4, an iPad has only the prefixed names */
const page = document.documentElement;
const fullScreen = {
  possible: () => document.fullscreenEnabled ?? document.webkitFullscreenEnabled,
  isOn: () => document.fullscreenElement ?? document.webkitFullscreenElement,
  enter: () => (page.requestFullscreen ?? page.webkitRequestFullscreen).call(page),
  leave: () => (document.exitFullscreen ?? document.webkitExitFullscreen).call(document),
};
/* eslint-enable no-restricted-properties, compat/compat */

const toggleFullScreen = () => (fullScreen.isOn() ? fullScreen.leave() : fullScreen.enter());
