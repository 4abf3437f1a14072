// Two texts side by side, or one above the other on a narrow screen.

/** Unchanged lines further than this from a change are folded away, so that the change is in view. */
const CONTEXT_LINES = 3;

/** @type {(row: Row) => boolean} */
const isChange = ([left, right]) => left !== right;

/**
 * What was expected of a release, and the wrong text that it printed.
 * @param {number} diff
 * @param {number} column
 */
function drawMismatch(diff, column) {
  const expected = data.reference === 'the baseline' ? 'Expected, as the baseline prints it' : 'Expected';
  const { name } = data.releases[column];
  return drawTexts(data.diffs[diff], [`✓ ${expected}`, `✗ Printed by ${name}`], 'mismatch', ['expected', name]);
}

/**
 * The reference and a release's text, where neither is wrong. One text is drawn if there is nothing to compare.
 * @param {number} diff
 * @param {number} column
 * @param {boolean} isPrinted
 */
function drawComparison(diff, column, isPrinted) {
  const rows = data.diffs[diff];
  const titles = [`Printed by ${data.reference}`, `Printed by ${data.releases[column].name}`];
  if (rows.some(isChange)) return drawTexts(rows, titles, 'comparison', [data.reference, data.releases[column].name]);
  return drawTexts(rows, [titles[isPrinted ? 1 : 0]], 'alone');
}

/**
 * @param {Row[]} rows
 * @param {string[]} titles One for each side that is drawn.
 * @param {string} kind
 * @param {string[]} sources Whose line it is, for a narrow screen, where the two sides take turns.
 */
function drawTexts(rows, titles, kind, sources = []) {
  const sides = ['left', 'right'].slice(0, titles.length);
  const head = titles.map((title, side) => element('th', { scope: 'col', className: sides[side] }, [title]));
  const isEmpty = sides.map((_, side) => rows.every((row) => row[side] === null));

  /** @type {(row: Row, index: number) => HTMLElement} */
  const drawRow = (row, index) => {
    const lines = sides.map((className, side) => {
      const line = row[side];
      if (isEmpty[side] && index === 0) return element('td', { className: 'nothing' }, ['Nothing is printed.']);
      if (line === null) return element('td', { className: 'gap' });
      const spans = data.lines[line].map(([className, text]) => element('span', { className }, [text]));
      const drawn = element('td', { className }, spans);
      if (isChange(row)) drawn.dataset.source = sources[side];
      return drawn;
    });
    return element('tr', { className: isChange(row) ? 'change' : '' }, lines);
  };
  const body = element('tbody', {}, (rows.length > 0 ? rows : [/** @type {Row} */ ([null, null])]).map(drawRow));
  if (rows.some(isChange)) foldUnchanged(body, rows);

  const table = element('table', { className: `texts ${kind}` }, [
    element('thead', {}, [element('tr', {}, head)]),
    body,
  ]);
  // A drag selects the text of the side that it starts on, and not both sides line by line.
  table.onpointerdown = ({ target }) => {
    const cell = target instanceof Element ? target.closest('td') : null;
    table.dataset.selecting = table.clientWidth > 1.5 * (cell?.clientWidth ?? Infinity) ? cell?.className : '';
  };
  return table;
}

/**
 * Hides each run of rows that are far from any change, behind a button that shows it.
 * @param {HTMLTableSectionElement} body
 * @param {Row[]} rows
 */
function foldUnchanged(body, rows) {
  const drawn = [...body.rows];
  const isNear = rows.map((_, at) =>
    rows.slice(Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1).some(isChange),
  );
  for (let start = isNear.indexOf(false); start >= 0;) {
    const next = isNear.indexOf(true, start);
    const run = drawn.slice(start, next < 0 ? undefined : next);
    if (run.length > CONTEXT_LINES) {
      const button = element('button', {}, [`Show ${counted(run.length, 'unchanged line')}`]);
      const fold = element('tr', { className: 'fold' }, [element('td', { colSpan: 2 }, [button])]);
      run[0].before(fold);
      run.forEach((row) => row.remove());
      button.onclick = () => fold.replaceWith(...run);
    }
    start = next < 0 ? -1 : isNear.indexOf(false, next);
  }
}
