// The results that the page carries, and the place in them that the address's fragment names.

/**
 * These mirror `src/page/data.rs`.
 * @typedef {'failed' | 'crashes' | 'differs' | 'same' | 'shown' | 'skipped'} Kind
 * @typedef {{kind: string, path: string, message: string, faults: string[]}} Finding
 * @typedef {{kind: Kind, note: string, differences: string[], findings: Finding[], diff: number,
 *   expected: boolean, printed: boolean}} Cell
 * @typedef {{name: string, family: string, title: string, source: string, rerun: string, cells: number[]}} Case
 * @typedef {{name: string, sentence: string, phrase?: string}} Named
 * @typedef {[left: number | null, right: number | null]} Row
 * @type {{releases: {name: string, flag: string}[], differences: Named[], faults: Named[], cases: Case[],
 *   cells: Cell[], diffs: Row[][], lines: [classes: string, text: string][][]}}
 */
const data = JSON.parse(document.getElementById('data')?.textContent ?? '');

/**
 * The most pressing first. Each has a symbol, so that nothing rests on colour alone.
 * @type {Record<Kind, {symbol: string, label: string}>}
 */
const KINDS = {
  failed: { symbol: '✗', label: 'Unexplained' },
  crashes: { symbol: '↯', label: 'Crashes as predicted' },
  differs: { symbol: '≠', label: 'Differs as predicted' },
  same: { symbol: '✓', label: 'Same as the newest Terraform' },
  shown: { symbol: '○', label: 'Shown, not judged' },
  skipped: { symbol: '–', label: 'Skipped' },
};
const KIND_ORDER = /** @type {Kind[]} */ (Object.keys(KINDS));

/** Stands in the view of faults for the findings that no known fault explains. */
const NEW_FAULT = { name: '(new)', sentence: 'The audit objects, and no known fault explains it.' };

/** @type {(item: Case) => Cell[]} */
const cellsOf = (item) => item.cells.map((index) => data.cells[index]);

/** @type {(cell: Cell) => string[]} */
const faultsOf = (cell) => cell.findings.flatMap(({ faults }) => (faults.length ? faults : [NEW_FAULT.name]));

/**
 * A release's name in links. Two binaries may be of one release, and then the later ones are numbered.
 * @type {string[]}
 */
const RELEASE_KEYS = data.releases.map(({ name }, column) =>
  data.releases.findIndex((other) => other.name === name) === column ? name : `${name}~${column}`,
);

/** @typedef {{view: string, search: string, show: string, case: string, release: string}} Place */

/** @returns {Place} */
function currentPlace() {
  const fragment = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { view: '', search: '', show: '', case: '', release: '', ...fragment };
}

/** @param {Partial<Place>} changes */
function linkTo(changes) {
  const parts = Object.entries({ ...currentPlace(), ...changes }).filter(([, value]) => value);
  return `#${new URLSearchParams(parts)}`;
}

/** @type {Map<Case, string>} */
const searchTexts = new Map();

/** @param {Case} item */
function searchText(item) {
  let text = searchTexts.get(item);
  if (text === undefined) {
    const named = [...new Set(cellsOf(item))].flatMap((cell) => [
      cell.note,
      ...cell.differences,
      ...cell.findings.flatMap((finding) => [finding.kind, ...finding.faults]),
    ]);
    text = [item.name, item.family, item.title, item.source, ...named].join('\n').toLowerCase();
    searchTexts.set(item, text);
  }
  return text;
}

/**
 * The cases that hold every word searched for and pass the filter.
 * @param {Place} place
 */
function selectedCases({ search, show }) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  /** @type {(cell: Cell) => boolean} */
  const passes = (cell) => (show === 'faults' ? cell.findings.length > 0 : cell.kind === show);
  return data.cases.filter(
    (item) => (!show || cellsOf(item).some(passes)) && words.every((word) => searchText(item).includes(word)),
  );
}
