// Gives each sheet the largest type in which it prints on one page, whatever its rules and its language.
// The page that it must fit is in sheets.css.

const SMALLEST_PT = 4;
const LARGEST_PT = 11;
const STEP_PT = 0.15;
// Fewer pocket cards go on a page when more of them would need smaller type than this.
const POCKET_LAYOUTS = [{ copies: 6, least: 8.4 }, { copies: 4, least: 6.8 }, { copies: 2, least: 0 }];

const spills = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fit(sheet) {
  const boxes = [sheet, ...sheet.querySelectorAll(".pocket, .sheet-wide, .plays tbody th, .plays tbody td")];
  const use = (points) => sheet.style.setProperty("--type", `${points.toFixed(2)}pt`);
  let [fits, tooLarge] = [SMALLEST_PT, LARGEST_PT];
  while (tooLarge - fits > STEP_PT) {
    const points = (fits + tooLarge) / 2;
    use(points);
    if (boxes.some(spills)) tooLarge = points;
    else fits = points;
  }
  use(fits);
  return fits;
}

function fitAll() {
  const { scrollX, scrollY } = window;
  for (const sheet of document.querySelectorAll(".sheet")) {
    sheet.classList.add("as-printed");
    if (sheet.dataset.copies) {
      POCKET_LAYOUTS.some(({ copies, least }) => {
        sheet.dataset.copies = copies;
        return fit(sheet) >= least;
      });
    } else {
      fit(sheet);
    }
    sheet.classList.remove("as-printed");
  }
  scrollTo(scrollX, scrollY);
}

// Not sooner, since it is slow and takes much memory, and most sheets are only looked at.
addEventListener("beforeprint", fitAll);
document.getElementById("lit")?.scrollIntoView({ block: "center" });
