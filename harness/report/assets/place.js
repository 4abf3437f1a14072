// Where the reader is. The address's fragment says it all, so that every state of the page is a link.

/**
 * `on` and `beside` are the releases that the page is narrowed to, and `release` is that of the open cell.
 * @typedef {Record<'view' | 'search' | 'show' | 'kind' | 'on' | 'beside' | 'case' | 'release', string>} Place
 */

const UNFILTERED = { view: '', search: '', show: '', kind: '', on: '', beside: '' };

/**
 * A release's name in links. In stored results two binaries may have one name, and then the later ones are numbered.
 * @type {string[]}
 */
const RELEASE_KEYS = data.releases.map(({ name }, column) =>
  data.releases.findIndex((other) => other.name === name) === column ? name : `${name}~${column}`,
);

/** Marks the entry of the history that opening a cell added. */
const OPENED_CELL = 'opened a cell';

/**
 * Going back takes a moment. While it does, this has the steps that the reader has taken since.
 * @type {(() => void)[] | undefined}
 */
let stepsAfterGoingBack;

/** @returns {Place} */
function currentPlace() {
  const fragment = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { ...UNFILTERED, case: '', release: '', ...fragment };
}

/**
 * @param {Partial<Place>} changes
 * @param {'pushState' | 'replaceState'} method Whether Back undoes this step.
 * @param {string | null} state
 */
function go(changes, method, state = null) {
  if (stepsAfterGoingBack) return void stepsAfterGoingBack.push(() => go(changes, method, state));
  const parts = Object.entries({ ...currentPlace(), ...changes }).filter(([, value]) => value);
  history[method](state, '', `#${new URLSearchParams(parts)}`);
  draw();
}

/** @type {(item: Case, column: number) => void} */
function openCell(item, column) {
  const cell = { case: item.name, release: RELEASE_KEYS[column] };
  if (detail.open) go(cell, 'replaceState', history.state);
  else go(cell, 'pushState', OPENED_CELL);
}

/** Takes back the entry that opening the cell added to the history. A cell that a link opened has none. */
function closeCell() {
  if (stepsAfterGoingBack) return void stepsAfterGoingBack.push(closeCell);
  if (history.state !== OPENED_CELL) return go({ case: '', release: '' }, 'replaceState');
  stepsAfterGoingBack = [];
  detail.close();
  history.back();
}

function followHistory() {
  const steps = stepsAfterGoingBack ?? [];
  stepsAfterGoingBack = undefined;
  draw();
  steps.forEach((step) => step());
}
