// What the tablet itself can do for the table: speak, stay awake, fill the display.

export const canSpeak = "speechSynthesis" in window;
export const isSpeaking = () => canSpeak && localStorage.getItem("speak") === "on";

export function toggleSpeech() {
  localStorage.setItem("speak", isSpeaking() ? "off" : "on");
  speak("I will call the dealer’s orders.");
}

// Whatever was being said is cut off, so the voice never runs behind the play.
export function speak(words) {
  if (!canSpeak) return;
  if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
  if (!words || !isSpeaking()) return;
  const spoken = words.replace(/(\d)½/g, "$1 and a half").replaceAll("½", "a half");
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken), { lang: "en", rate: 1.1 }));
}

export function stayAwake(advise) {
  const hold = async () => {
    if (document.hidden) return;
    try {
      await navigator.wakeLock.request("screen");
    } catch {
      // Plain http has no wake lock.
      if (localStorage.getItem("awake-tip")) return;
      localStorage.setItem("awake-tip", "shown");
      const setting = /Android/.test(navigator.userAgent) ? "Display, Screen timeout" : "Display & Brightness, Auto-Lock";
      advise(`To keep the tablet awake, choose the longest time under Settings, ${setting}.`);
    }
  };
  document.addEventListener("visibilitychange", hold);
  if (navigator.maxTouchPoints || navigator.wakeLock) hold();
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
