// Keeps the page and the address's fragment in step, so that every state of the page is a link.

const searchBox = byId('search', HTMLInputElement);
const showBox = byId('show', HTMLSelectElement);
const detail = byId('detail', HTMLDialogElement);
const viewButtons = byId('views', HTMLElement).querySelectorAll('button');

/** What the grid now shows. Opening a cell leaves it alone, so its folds and focus are there on return. */
let drawnGrid = '';

function draw() {
  const place = currentPlace();
  const view = Object.hasOwn(VIEWS, place.view) ? place.view : 'cases';
  const grid = JSON.stringify([view, place.search, place.show]);
  if (grid !== drawnGrid) {
    drawnGrid = grid;
    searchBox.value = place.search;
    showBox.value = place.show;
    viewButtons.forEach((button) => (button.ariaCurrent = String(button.dataset.view === view)));
    byId('view', HTMLElement).replaceChildren(...drawGrid(view, place));
  }
  if (!place.case) return detail.close();

  const item = data.cases.find(({ name }) => name === place.case);
  const column = RELEASE_KEYS.indexOf(place.release);
  const missing = `This report has no case ${place.case} on ${place.release}.`;
  const contents = item && column >= 0 ? drawDetail(item, column) : [element('h2', { id: 'detail-name' }, [missing])];
  detail.replaceChildren(element('article', {}, contents));
  if (!detail.open) detail.showModal();
  const current = detail.querySelector('[aria-current="true"]');
  if (current instanceof HTMLElement) current.focus();
}

/**
 * @param {Partial<Place>} changes
 * @param {'pushState' | 'replaceState'} method Whether Back undoes this step.
 */
function go(changes, method) {
  history[method](null, '', linkTo(changes));
  draw();
}

/** @type {(item: Case, column: number) => void} */
function openCell(item, column) {
  go({ case: item.name, release: RELEASE_KEYS[column] }, detail.open ? 'replaceState' : 'pushState');
}

function closeCell() {
  go({ case: '', release: '' }, 'replaceState');
}

showBox.append(
  ...KIND_ORDER.map((kind) => new Option(KINDS[kind].label, kind)),
  new Option('The audit objects', 'faults'),
);
showBox.onchange = () => go({ show: showBox.value }, 'replaceState');
searchBox.oninput = () => go({ search: searchBox.value }, 'replaceState');
viewButtons.forEach((button) => (button.onclick = () => go({ view: button.dataset.view }, 'pushState')));
detail.oncancel = closeCell;
detail.addEventListener('click', ({ target }) => target === detail && closeCell());
document.onkeydown = (event) => {
  if (event.key !== '/' || event.target === searchBox || detail.open) return;
  event.preventDefault();
  searchBox.select();
  searchBox.focus();
};
window.onpopstate = draw;
draw();
