// Chooses the cells that the search box and the filters ask for.
// Plans repeat their lines and cells, so a word is looked for once in each distinct line, and not in each case.

/**
 * A problem, a difference or a fault of a cell, with all the words that describe it there.
 * @typedef {{key: string | number, words: string}} Topic
 * @type {{lines: string[], cells: string[], topics: Topic[][], cases: string[]} | undefined}
 */
let searchTexts;

/** The value of the filter for the cases on which the two chosen releases do not print the same. */
const APART = 'apart';

function buildSearchTexts() {
  /** @type {(known: Named[]) => Map<string, string>} */
  const byName = (known) =>
    new Map(known.map((it) => [it.name, [it.sentence, ...(it.sides ?? []).map((side) => side.sentence)].join('\n')]));
  const [differences, faults] = [byName(data.differences), byName(data.faults)];
  /** @type {(key: string | number, parts: (string | undefined)[]) => Topic} */
  const topic = (key, parts) => ({ key, words: parts.join('\n').toLowerCase() });
  /** @type {(findings: Finding[]) => string[]} */
  const wordsOf = (findings) => findings.flatMap(({ label, path, message }) => [label, path, message]);
  /** @type {(cell: Cell) => Topic[]} */
  const topicsOf = (cell) => [
    ...cell.problems.map((index) =>
      topic(index, [data.problems[index].title, ...wordsOf(cell.findings.filter((it) => !it.faults.length))]),
    ),
    ...cell.differences.map((name) => topic(name, [name, differences.get(name)])),
    ...faultsOf(cell).map((name) => {
      const findings = cell.findings.filter((it) => (it.faults.length ? it.faults : [NEW_FAULT.name]).includes(name));
      return topic(name, [name, faults.get(name), ...wordsOf(findings)]);
    }),
  ];
  return {
    lines: data.lines.map((spans) => spans.reduce((line, [, text]) => line + text, '').toLowerCase()),
    cells: data.cells.map((it) => [it.note, it.trace, ...it.mismatches.map((it) => it.message)].join('\n').toLowerCase()),
    topics: data.cells.map(topicsOf),
    cases: data.cases.map((item) => [item.name, item.title, item.source].join('\n').toLowerCase()),
  };
}

/**
 * The test of whether a cell has `word`. In a row about one topic, the words of the cell's other topics do not count.
 * @param {string} word
 * @returns {Test}
 */
function searchFor(word) {
  const texts = (searchTexts ??= buildSearchTexts());
  const lines = texts.lines.map((line) => line.includes(word));
  const diffs = data.diffs.map((rows) => rows.some((row) => row.some((line) => line !== null && lines[line])));
  const cells = data.cells.map(
    (cell, index) =>
      (cell.diff !== null && diffs[cell.diff]) ||
      [...cell.mismatches, ...cell.parts].some(({ diff }) => diffs[diff]) ||
      texts.cells[index].includes(word),
  );
  const topics = texts.topics.map((all) => all.filter(({ words }) => words.includes(word)).map(({ key }) => key));
  const cases = new Set(data.cases.filter((_, index) => texts.cases[index].includes(word)));
  // Many cases are named after a fault, and whoever types that name is not asking for their other faults.
  const isName = topics.some((keys) => keys.includes(word));
  return (item, column, topic) => {
    const cell = item.cells[column];
    if (topic === undefined) return cases.has(item) || cells[cell] || topics[cell].length > 0;
    return topics[cell].includes(topic) || (!(isName && typeof topic === 'string') && (cases.has(item) || cells[cell]));
  };
}

/**
 * @typedef {(item: Case, column: number, topic?: string | number) => boolean} Test
 * @typedef {{cases: Case[], columns: number[], show: string, has: Test}} Chosen
 * @param {Place} place
 * @returns {Chosen}
 */
function chosenAt({ search, show, kind, on, beside }) {
  const narrowed = [...new Set([on, beside])].map((key) => RELEASE_KEYS.indexOf(key)).filter((column) => column >= 0);
  const columns = narrowed.length > 0 ? narrowed : [...data.releases.keys()];
  const words = search.toLowerCase().split(/\s+/).filter(Boolean).map(searchFor);
  /** @type {Test} */
  const passes = (item, column) =>
    show === APART
      ? new Set(columns.map((column) => cellAt(item, column).text)).size > 1
      : !show || cellAt(item, column).classes.includes(show);
  /** @type {Test} */
  const has = (item, column, topic) => passes(item, column) && words.every((word) => word(item, column, topic));
  const cases = data.cases.filter((item) => (!kind || item.kind === kind) && columns.some((it) => has(item, it)));
  return { cases, columns, show, has };
}
