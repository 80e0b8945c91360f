export const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 1366, height: 768 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. Lists whatever scrolls, is out of sight, or is too small to use. */
export function faultsOfLayout() {
  const faults = [];
  const [page, felt] = [document.documentElement, document.getElementById("felt").getBoundingClientRect()];
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page is larger than the window");
  if (page.clientWidth !== innerWidth || page.clientHeight !== innerHeight) faults.push("there is a scrollbar");

  // The lower half of a card in a pyramid may be covered, so a top is judged by its upper edge.
  const needed = ".pile:not(.gone) .top, nav button, header > button, #shortcuts:not([hidden]) button, #message, #offers button:not([hidden])";
  for (const element of document.querySelectorAll(needed)) {
    const name = element.id || element.textContent.trim();
    if (name === "message" && element.textContent === "") continue;
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const corners = [[left + 5, top + 5], [right - 5, element.matches(".top") ? top + 5 : bottom - 5]];
    if (bottom > innerHeight || (element.matches(".top") && bottom > felt.bottom)) faults.push(`${name} is cut off`);
    if (element.matches("button") && element.scrollHeight > element.clientHeight + 1) faults.push(`${name} spills`);
    if (corners.some(([x, y]) => !element.contains(document.elementFromPoint(x, y)))) faults.push(`${name} is out of sight`);
    if (element.scrollWidth > element.clientWidth + 1 && element.id !== "games") faults.push(`${name} overflows`);
    if (width < 24) faults.push(`${name} is too narrow`);
  }
  for (const label of document.querySelectorAll(".pile .label")) {
    const words = document.createRange();
    words.selectNodeContents(label);
    const { left, right } = words.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) faults.push(`the label ${label.textContent} is cut off`);
  }
  return faults;
}

/** Runs in the page. Lists the covered cards of spread piles whose rank cannot be read. */
export function unreadableCards() {
  const covered = document.querySelectorAll(".pile:is(.fan-down, .fan-left, .fan-across) .card:not(.uppermost, .down)");
  return [...covered].flatMap((card) => {
    const next = card.nextElementSibling;
    const showing = Math.hypot(next.offsetTop - card.offsetTop, next.offsetLeft - card.offsetLeft);
    const letters = parseFloat(getComputedStyle(card).fontSize);
    return card.matches(".closed") || letters < 12 || showing < letters * 0.85 ? card.dataset.card : [];
  });
}
