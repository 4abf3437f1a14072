// Draws the place that the address names, and connects the page's controls.

const searchBox = byId('search', HTMLInputElement);
const showBox = byId('show', HTMLSelectElement);
const detail = byId('detail', HTMLDialogElement);
const scroller = byId('view', HTMLElement);
const tabs = Object.entries(VIEWS)
  .filter(([, { isOffered }]) => isOffered)
  .map(([view, { tab }]) => {
    const onclick = () => go({ view }, view === viewNameAt(currentPlace()) ? 'replaceState' : 'pushState');
    return element('button', { value: view, onclick }, [tab]);
  });

/** What the view now shows. Opening a cell leaves it alone, so its folds and focus are there on return. */
let drawnView = '';

function draw() {
  const place = currentPlace();
  const view = JSON.stringify([viewNameAt(place), place.search, place.show]);
  if (view !== drawnView) {
    drawnView = view;
    searchBox.value = place.search;
    showBox.value = place.show;
    tabs.forEach((tab) => (tab.ariaCurrent = String(tab.value === viewNameAt(place))));
    scroller.replaceChildren(drawView(place));
    scroller.scrollTop = 0;
  }
  if (place.case) drawOpenCell(place);
  else detail.close();
}

/** @param {Place} place */
function drawOpenCell(place) {
  const item = caseNamed(place.case);
  const column = item && !place.release ? pressingColumn(item) : RELEASE_KEYS.indexOf(place.release);
  const missing = item ? `This report has no release ${place.release}.` : `This report has no case ${place.case}.`;
  const contents =
    item && column >= 0 ? drawDetail(item, column) : [drawHeading(missing, 'The link may be for another run.')];
  detail.replaceChildren(element('article', {}, contents));
  if (!detail.open) detail.showModal();
  detail.scrollTop = 0;

  const current = detail.querySelector('[aria-current="true"]') ?? byId('close', HTMLElement);
  if (current instanceof HTMLElement) current.focus();
  // Nothing may push a leak out of view.
  if (!(item && column >= 0 && cellAt(item, column).findings.some(isLeak))) {
    detail.querySelector('.mismatch .change')?.scrollIntoView({ block: 'nearest' });
  }
}

/**
 * The arrows work wherever the focus is, since selecting text takes it away from the buttons.
 * @param {KeyboardEvent} event
 */
function stepThroughReleases(event) {
  const step = STEPS[event.key]?.[1];
  if (!step || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  const current = detail.querySelector('[aria-current="true"]');
  const next = step > 0 ? current?.nextElementSibling : current?.previousElementSibling;
  if (next instanceof HTMLElement) next.click();
}

/** A click closes the cell only if it begins and ends outside it, as a drag that selects text does not. */
function closeOnClickOutside() {
  /** @param {MouseEvent} event */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const box = detail.getBoundingClientRect();
    return target === detail && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  };
  let beganOutside = false;
  detail.onpointerdown = (event) => {
    beganOutside = isOutside(event);
  };
  // The second click of a double click on the grid lands outside the cell that the first one opened.
  detail.onclick = (event) => {
    if (beganOutside && isOutside(event) && event.detail < 2) closeCell();
  };
}

byId('views', HTMLElement).append(...tabs);
const filters = [...LOOK_ORDER.map((look) => [look, LOOKS[look].label]), ['faults', 'Has any finding']];
showBox.append(
  ...filters.filter(([show]) => data.cells.some(filterNamed(show))).map(([show, label]) => new Option(label, show)),
);
showBox.onchange = () => go({ show: showBox.value }, 'replaceState');
searchBox.oninput = () => go({ search: searchBox.value }, 'replaceState');
detail.oncancel = closeCell;
closeOnClickOutside();
document.onkeydown = (event) => {
  if (detail.open) return stepThroughReleases(event);
  if (event.key !== '/' || event.target === searchBox) return;
  event.preventDefault();
  searchBox.select();
  searchBox.focus();
};
window.onpopstate = followHistory;
draw();
