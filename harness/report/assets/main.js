// Draws the place that the address names, and connects the page's controls.

const searchBox = byId('search', HTMLInputElement);
const boxes = {
  on: byId('on', HTMLSelectElement),
  beside: byId('beside', HTMLSelectElement),
  kind: byId('kind', HTMLSelectElement),
  show: byId('show', HTMLSelectElement),
};
const FILTERS = /** @type {(keyof typeof boxes)[]} */ (Object.keys(boxes));
const apartOption = new Option('The two do not print the same', APART);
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

/**
 * The views that the reader has left, as they were then, so that Back returns to the same place.
 * @type {Map<string, {sheet: Element | null, left: number, top: number}>}
 */
const leftViews = new Map();
const MOST_VIEWS_KEPT = 50;

/** Marks the entry of the history that typing added, so that a search is one step and not one for each letter. */
const SEARCHED = 'searched';

function draw() {
  const place = currentPlace();
  const view = JSON.stringify([viewNameAt(place), place.search, ...FILTERS.map((name) => place[name])]);
  if (view !== drawnView) {
    const { sheet = drawView(place), left = 0, top = 0 } = leftViews.get(view) ?? {};
    leftViews.delete(view);
    leftViews.set(drawnView, { sheet: scroller.firstElementChild, left: scroller.scrollLeft, top: scroller.scrollTop });
    if (leftViews.size > MOST_VIEWS_KEPT) leftViews.delete([...leftViews.keys()][0]);
    drawnView = view;
    searchBox.value = place.search;
    FILTERS.forEach((name) => (boxes[name].value = place[name]));
    boxes.beside.hidden = !place.on;
    apartOption.hidden = apartOption.disabled = !place.beside;
    tabs.forEach((tab) => (tab.ariaCurrent = String(tab.value === viewNameAt(place))));
    scroller.replaceChildren(sheet ?? '');
    scroller.scrollTo(left, top);
  }
  if (place.case) drawOpenCell(place);
  else detail.close();
}

function fillFilters() {
  const releases = () => data.releases.map(({ name }, column) => new Option(name, RELEASE_KEYS[column]));
  const kinds = [...new Set(data.cases.flatMap((item) => item.kind ?? []))];
  const looks = LOOK_ORDER.filter((look) => data.cells.some((cell) => cell.classes.includes(look)));
  boxes.on.append(...releases());
  boxes.beside.append(...releases());
  boxes.kind.append(...kinds.map((kind) => new Option(`${capitalised(kind)}s`, kind)));
  boxes.show.append(...looks.map((look) => new Option(LOOKS[look].label, look)), apartOption);
  boxes.on.hidden = data.releases.length < 2;
  boxes.kind.hidden = kinds.length < 2;
  for (const name of FILTERS) {
    boxes[name].onchange = () => {
      const place = { ...currentPlace(), [name]: boxes[name].value };
      const beside = place.on && place.beside;
      go({ ...place, beside, show: beside || place.show !== APART ? place.show : '' }, 'pushState');
    };
  }
}

/** @param {Place} place */
function drawOpenCell(place) {
  const item = caseNamed(place.case);
  const column = item && !place.release ? pressingColumn(item, chosenAt(place).columns) : RELEASE_KEYS.indexOf(place.release);
  const missing = item ? `This report has no release ${place.release}.` : `This report has no case ${place.case}.`;
  const contents =
    item && column >= 0 ? drawDetail(item, column) : [drawHeading(missing, 'The link may be for another run.')];
  detail.replaceChildren(element('article', {}, contents));
  if (!detail.open) detail.showModal();
  detail.scrollTop = 0;

  const current = detail.querySelector('[aria-current="true"]') ?? byId('close', HTMLElement);
  if (current instanceof HTMLElement) current.focus();
  // Nothing may push a leak out of view.
  if (!(item && column >= 0 && cellAt(item, column).classes.includes('leak'))) {
    detail.querySelector('.mismatch .change, .step[open] .change')?.scrollIntoView({ block: 'nearest' });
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
fillFilters();
searchBox.oninput = () =>
  go({ search: searchBox.value }, history.state === SEARCHED ? 'replaceState' : 'pushState', SEARCHED);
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
