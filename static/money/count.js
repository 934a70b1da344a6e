// Shows what a pile's colours come to while they are typed. The server adds them up again.
const fields = document.querySelector(".count form").elements;
const whole = (field) => /^\d*$/.test(field.value.trim()) ? Number(field.value) : NaN;

function addUp(pile) {
  const typed = [...pile.querySelectorAll("[data-value]")].filter((field) => field.value.trim());
  const total = typed.reduce((sum, field) => sum + whole(field) * whole(fields[field.dataset.value]), 0);
  pile.querySelector(".total").value = typed.length && Number.isSafeInteger(total) ? total : "";
}

for (const pile of document.querySelectorAll(".pile")) {
  const colours = [...pile.querySelectorAll("[data-value]")];
  pile.addEventListener("input", ({ target }) => {
    if (colours.includes(target)) addUp(pile);
    // Colours that were left filled in would overrule the total.
    else for (const field of colours) field.value = "";
  });
  document.querySelector(".values").addEventListener("input", () => {
    if (colours.some((field) => field.value.trim())) addUp(pile);
  });
}

// Typing replaces the last count.
addEventListener("focusin", ({ target }) => target.select?.());
