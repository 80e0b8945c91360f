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
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page is larger than the window");
  if (page.clientWidth !== innerWidth || page.clientHeight !== innerHeight) faults.push("there is a scrollbar");

  const needed = ".top, nav button, header button, #games, #message, #offers button:not([hidden])";
  for (const element of document.querySelectorAll(needed)) {
    const name = element.id || element.textContent.trim();
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const corners = [[left + 5, top + 5], [right - 5, bottom - 5]];
    if (corners.some(([x, y]) => !element.contains(document.elementFromPoint(x, y)))) faults.push(`${name} is out of sight`);
    if (element.scrollWidth > element.clientWidth + 1 && element.id !== "games") faults.push(`${name} overflows`);
    if (width < 24) faults.push(`${name} is too narrow`);
  }

  // Where all cards are dealt at the start, those that are covered must be readable too.
  if (!document.querySelector(".stock")) {
    for (const card of document.querySelectorAll("#table .card:not(.uppermost)")) {
      const showing = card.nextElementSibling.offsetTop - card.offsetTop;
      const letters = parseFloat(getComputedStyle(card).fontSize);
      if (letters < 12 || showing < letters * 0.9) faults.push(`${card.dataset.card} cannot be read`);
    }
  }
  return faults;
}
