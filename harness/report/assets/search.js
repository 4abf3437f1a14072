// Chooses the cases that the search box and the filter ask for.
// Plans repeat their lines and cells, so a word is looked for once in each distinct line, and not in each case.

/** @type {{lines: string[], cells: string[], cases: string[]} | undefined} */
let searchTexts;

function buildSearchTexts() {
  /** @type {(known: Named[]) => Map<string, string>} */
  const byName = (known) =>
    new Map(known.map((it) => [it.name, [it.sentence, ...(it.sides ?? []).map((side) => side.sentence)].join('\n')]));
  const [differences, faults] = [byName(data.differences), byName(data.faults)];
  /** @type {(cell: Cell) => (string | undefined)[]} */
  const wordsOf = (cell) => [
    cell.note,
    cell.trace,
    ...cell.mismatches.map(([message]) => message),
    ...cell.problems.map((index) => data.problems[index].title),
    ...cell.differences.flatMap((name) => [name, differences.get(name)]),
    ...cell.findings.flatMap((finding) => [finding.kind, finding.path, finding.message]),
    ...faultsOf(cell).flatMap((name) => [name, faults.get(name)]),
  ];
  return {
    lines: data.lines.map((spans) => spans.reduce((line, [, text]) => line + text, '').toLowerCase()),
    cells: data.cells.map((cell) => wordsOf(cell).join('\n').toLowerCase()),
    cases: data.cases.map((item) => [item.name, item.title, item.source].join('\n').toLowerCase()),
  };
}

/**
 * For each case, whether it has `word` anywhere.
 * @param {string} word
 */
function casesWith(word) {
  const texts = (searchTexts ??= buildSearchTexts());
  const lines = texts.lines.map((line) => line.includes(word));
  const diffs = data.diffs.map((rows) => rows.some((row) => row.some((line) => line !== null && lines[line])));
  const cells = data.cells.map(
    (cell, index) =>
      (cell.diff !== null && diffs[cell.diff]) ||
      cell.mismatches.some(([, diff]) => diffs[diff]) ||
      texts.cells[index].includes(word),
  );
  return data.cases.map((item, index) => item.cells.some((cell) => cells[cell]) || texts.cases[index].includes(word));
}

/**
 * The test of a cell that the filter names.
 * @type {(show: string) => (cell: Cell) => boolean}
 */
const filterNamed = (show) => (cell) =>
  show === 'faults' ? cell.findings.length > 0 : !show || cell.kind === show || lookOf(cell) === show;

/**
 * The cases that have every word searched for, and a cell that passes the filter.
 * @param {Place} place
 */
function selectedCases({ search, show }) {
  const matches = search.toLowerCase().split(/\s+/).filter(Boolean).map(casesWith);
  const passes = data.cells.map(filterNamed(show));
  return data.cases.filter(
    (item, index) => matches.every((cases) => cases[index]) && item.cells.some((cell) => passes[cell]),
  );
}
