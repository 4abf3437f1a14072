// The results that the page carries, and what the page calls each kind of cell.

/**
 * These mirror `src/page/data.rs`.
 * @typedef {'failed' | 'accepted' | 'crashes' | 'differs' | 'same' | 'shown' | 'skipped'} Kind
 * @typedef {{kind: string, path: string, message: string, faults: string[]}} Finding
 * @typedef {{kind: Kind, note: string, rerun: string?, trace: string, differences: string[], findings: Finding[], problems: number[],
 *   mismatches: [message: string, diff: number][], diff: number | null, printed: boolean}} Cell
 * @typedef {{name: string, family: string, title: string, source: string, rerun: string, cells: number[]}} Case
 * @typedef {{title: string, accepted: boolean, extent: string, findings: string[],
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
 * How a cell is drawn: as its kind, unless the audit found a known fault in a text that passes.
 * @typedef {Kind | 'leak' | 'fault'} Look
 */

/**
 * The most pressing first. Each has a symbol, so that nothing rests on colour alone.
 * @type {Record<Look, {symbol: string, label: string}>}
 */
const LOOKS = {
  failed: { symbol: '✗', label: 'Fails' },
  leak: { symbol: '‼', label: 'Leaks a secret' },
  crashes: { symbol: '↯', label: 'Crashes as predicted' },
  accepted: { symbol: '☑', label: 'Accepted change' },
  fault: { symbol: '!', label: 'Has a known fault' },
  differs: { symbol: '≠', label: 'Differs as predicted' },
  same: { symbol: '✓', label: `Same as ${data.reference}` },
  shown: { symbol: '○', label: 'Shown, not judged' },
  skipped: { symbol: '–', label: 'Skipped' },
};
const LOOK_ORDER = /** @type {Look[]} */ (Object.keys(LOOKS));

/** Stands in the view of faults for the findings that no known fault explains. */
const NEW_FAULT = { name: '(new)', sentence: 'The audit finds something that no known fault explains.' };

/** @type {(finding: Finding) => boolean} */
const isLeak = (finding) => finding.kind === 'secret-shown';

/** @type {(cell: Cell) => Look} */
function lookOf(cell) {
  if (cell.kind === 'failed' || cell.findings.length === 0) return cell.kind;
  if (cell.findings.some(isLeak)) return 'leak';
  return cell.kind === 'accepted' ? cell.kind : 'fault';
}

/** @type {(item: Case, column: number) => Cell} */
const cellAt = (item, column) => data.cells[item.cells[column]];

/** @type {(item: Case) => Cell[]} */
const cellsOf = (item) => item.cells.map((index) => data.cells[index]);

/** @type {(item: Case) => boolean} */
const fails = (item) => item.cells.some((index) => data.cells[index].kind === 'failed');

/** @type {(name: string) => Case | undefined} */
const caseNamed = (name) => data.cases.find((item) => item.name === name);

/**
 * A new finding in a changed text follows from the change, so it is no fault of its own.
 * @type {(cell: Cell) => string[]}
 */
const faultsOf = (cell) =>
  cell.findings.flatMap(({ faults }) => (faults.length || cell.mismatches.length ? faults : [NEW_FAULT.name]));

/**
 * The last column with the most pressing look, among the cells that `counts`.
 * @param {Case} item
 * @param {(cell: Cell) => boolean} counts
 */
function pressingColumn(item, counts = () => true) {
  const ranks = cellsOf(item).map((cell) => (counts(cell) ? LOOK_ORDER.indexOf(lookOf(cell)) : Infinity));
  return ranks.lastIndexOf(Math.min(...ranks));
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
