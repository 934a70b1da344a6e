// Numbers as people type them: with spaces, a decimal comma, a half or either minus sign.

// No digit deletes the last one, and the minus switches the sign.
export function withDigit(text, digit) {
  if (digit === "") return text.slice(0, -1);
  if (digit === "−") return /^[-−]/.test(text) ? text.slice(1) : `−${text}`;
  return text + digit;
}

// A whole number, of tenths if `tenths` is given. Null if the text is no such number within the limits.
export function readNumber(text, { lowest = -Infinity, highest = Infinity, tenths }) {
  const plain = text.replace(/\s/g, "").replace("−", "-").replace("½", ".5").replace(",", ".");
  const form = tenths === undefined ? /^\+?\d+$/ : /^[-+]?(\d+|\d*\.\d0?)$/;
  const number = Number(plain);
  if (!form.test(plain) || number < Number(lowest) || number > Number(highest)) return null;
  return tenths === undefined ? number : Math.round(number * 10);
}
