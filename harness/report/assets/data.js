// The results that the page carries, and what the page calls each kind of cell.

/**
 * These mirror `src/page/data.rs`.
 * @typedef {'failed' | 'accepted' | 'crashes' | 'differs' | 'same' | 'shown' | 'skipped'} Kind
 * @typedef {Kind | 'leak' | 'fault'} Look
 * @typedef {{label: string, path: string, message: string, faults: string[], leak: boolean}} Finding
 * @typedef {{message: string, diff: number, step: number | null}} Mismatch
 * @typedef {{step: number, title: string, diff: number}} Part
 * @typedef {{kind: Kind, look: Look, classes: string[], faults: [name: string, look: Look][], note: string,
 *   rerun: string | null, trace: string, differences: string[], findings: Finding[], problems: number[],
 *   mismatches: Mismatch[], parts: Part[], diff: number | null, text: number | null}} Cell
 * @typedef {{name: string, kind: string | null, family: string, title: string, source: string, rerun: string,
 *   cells: number[]}} Case
 * @typedef {{title: string, accepted: boolean, look: Look | null, extent: string, findings: string[],
 *   example: [name: string, column: number], diff: number | null, excerpt: string}} Problem
 * @typedef {{sentence: string, releases: string, newest: boolean, wrong: boolean}} Side
 * @typedef {{name: string, sentence: string, phrase?: string, sides?: Side[]}} Named
 * @typedef {[left: number | null, right: number | null]} Row
 * @type {{releases: {name: string, path: string | null, flags: string}[], reference: string, problems: Problem[],
 *   gone: string[], differences: Named[], faults: Named[], cases: Case[], cells: Cell[], diffs: Row[][],
 *   lines: [classes: string, text: string][][]}}
 */
const data = JSON.parse(document.getElementById('data')?.textContent ?? '');

/**
 * The most pressing first. Each has a symbol, so that nothing rests on colour alone.
 * @type {Record<Look, {symbol: string, label: string}>}
 */
const LOOKS = {
  failed: { symbol: '✗', label: 'Fails' },
  leak: { symbol: '‼', label: 'Leaks a secret' },
  crashes: { symbol: '↯', label: 'Crashes' },
  accepted: { symbol: '☑', label: 'Accepted change' },
  fault: { symbol: '!', label: 'Has a known fault' },
  differs: { symbol: '≠', label: 'Differs as predicted' },
  same: { symbol: '✓', label: `Same as ${data.reference}` },
  shown: { symbol: '○', label: 'Shown, not judged' },
  skipped: { symbol: '–', label: 'Skipped' },
};
const LOOK_ORDER = /** @type {Look[]} */ (Object.keys(LOOKS));

/** Stands in the view of faults for the findings that no known fault explains. */
const NEW_FAULT = { name: '(new)', sentence: 'No known fault explains this finding, leak or crash.' };

/** @type {(item: Case, column: number) => Cell} */
const cellAt = (item, column) => data.cells[item.cells[column]];

/** @type {(item: Case, columns: number[]) => boolean} */
const failsOn = (item, columns) => columns.some((column) => cellAt(item, column).kind === 'failed');

/** @type {(name: string) => Case | undefined} */
const caseNamed = (name) => data.cases.find((item) => item.name === name);

/** @type {(cell: Cell) => string[]} */
const faultsOf = (cell) => cell.faults.map(([name]) => name);

/**
 * The last of `columns` with the most pressing look.
 * @param {Case} item
 * @param {number[]} columns
 */
function pressingColumn(item, columns) {
  const ranks = columns.map((column) => LOOK_ORDER.indexOf(cellAt(item, column).look));
  return columns[ranks.lastIndexOf(Math.min(...ranks))];
}

/**
 * What the releases of a difference or a fault do, in two sentences: first those that a cell is among, then the rest.
 * @param {Named} named
 * @param {boolean} isWrong Whether the cell crashes or has a finding. Otherwise it differs from the reference.
 */
function sentencesOf({ sentence, phrase, sides = [] }, isWrong) {
  const own = sides.find((side) => (isWrong ? side.wrong : !side.newest));
  if (!own) return [sentence, phrase ? `${phrase}.` : ''];
  const other = sides.find((side) => side !== own && side.releases);
  return [own, other].map((side) => (side ? [side.releases, side.sentence].filter(Boolean).join(': ') : ''));
}
