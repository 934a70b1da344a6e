// Let us add up: a guess, or a touch on either question mark, shows the sum and its dots.

addEventListener("click", ({ target }) => {
  const touched = target.closest("[data-guess], .held.on .secret");
  const sum = document.querySelector(".sum:not(.shown)");
  if (!touched || !sum) return;
  const [total, said] = [sum.querySelector(".total"), sum.querySelector(".answer strong")];
  const isRight = touched.dataset.guess === sum.dataset.reveal;
  sum.classList.add("shown", isRight ? "right" : "counted");
  said.textContent = isRight ? said.dataset.right : said.dataset.other;
  for (const secret of [total, ...document.querySelectorAll(".held.on .secret")]) {
    secret.textContent = secret.dataset.reveal ?? sum.dataset.reveal;
    secret.removeAttribute("aria-label");
  }
  // Left on a guess, the focus would take the next Enter for itself.
  touched.blur();
});
