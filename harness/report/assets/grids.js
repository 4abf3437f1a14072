// The three views. Each is a grid with releases across, and down it groups that unfold into their cases.

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {string} [sentence]
 * @property {Case[]} cases
 * @property {(cell: Cell) => boolean} counts Whether a cell of one of the cases belongs to the group.
 */

/** Rows are added a batch at a time, so that the page stays quick whatever the size of the matrix. */
const BATCH = 50;

/** @type {(item: Case) => boolean} */
const fails = (item) => item.cells.some((index) => data.cells[index].kind === 'failed');

/**
 * Families, after a group of the cases that fail.
 * @param {Case[]} cases
 * @returns {Group[]}
 */
function families(cases) {
  const names = [...new Set(cases.map((item) => item.family))].sort();
  const groups = names.map((name) => ({
    name,
    cases: cases.filter((item) => item.family === name),
    counts: () => true,
  }));
  return [
    { name: KINDS.failed.label, cases: cases.filter(fails), counts: (cell) => cell.kind === 'failed' },
    ...groups,
  ];
}

/**
 * A group for each name that some cell has.
 * @param {Case[]} cases
 * @param {Named[]} known
 * @param {(cell: Cell) => string[]} namesOf
 * @returns {Group[]}
 */
function namedGroups(cases, known, namesOf) {
  /** @type {Map<string, Case[]>} */
  const members = new Map(known.map(({ name }) => [name, []]));
  for (const item of cases) {
    for (const name of new Set(cellsOf(item).flatMap(namesOf))) {
      members.get(name)?.push(item) ?? members.set(name, [item]);
    }
  }
  return [...members].map(([name, cases]) => ({
    name,
    sentence: known.find((named) => named.name === name)?.sentence,
    cases,
    counts: (cell) => namesOf(cell).includes(name),
  }));
}

/** @type {Record<string, {heading: string, empty: string, groups: (cases: Case[]) => Group[]}>} */
const VIEWS = {
  cases: { heading: 'Family', empty: 'No case matches.', groups: families },
  differences: {
    heading: 'Difference',
    empty: 'No named difference shows in these cases.',
    groups: (cases) => namedGroups(cases, data.differences, (cell) => cell.differences),
  },
  faults: {
    heading: 'Fault',
    empty: 'The audit finds nothing in these cases.',
    groups: (cases) => namedGroups(cases, [NEW_FAULT, ...data.faults], faultsOf),
  },
};

/**
 * @param {string} viewName
 * @param {Place} place
 */
function drawGrid(viewName, place) {
  const view = VIEWS[viewName];
  const cases = selectedCases(place);
  const groups = view.groups(cases).filter((group) => group.cases.length > 0);
  if (groups.length === 0) return [element('p', { className: 'empty', role: 'status' }, [view.empty])];

  const failing = groups[0].name === KINDS.failed.label || groups[0].name === NEW_FAULT.name;
  const few = groups.reduce((sum, group) => sum + group.cases.length, 0) <= BATCH;
  const head = element('tr', {}, [
    element('th', { scope: 'col' }, [view.heading]),
    ...data.releases.map(({ name }) => element('th', { scope: 'col' }, releaseLabel(name))),
  ]);
  const table = element('table', { className: 'grid', role: 'grid', ariaLabel: `${view.heading} by release` }, [
    element('thead', {}, [head]),
    ...groups.map((group, index) => drawGroup(group, few || (failing && index === 0), viewName === 'faults')),
  ]);
  steerByArrows(table);
  const legend = element('p', { className: 'legend' }, [
    element('span', { role: 'status' }, [counted(cases.length, 'case')]),
    ...KIND_ORDER.map(kindChip),
    element('span', { className: 'chip faulty' }, ['The audit objects']),
  ]);
  return [legend, table];
}

/**
 * @param {Group} group
 * @param {boolean} unfolded
 * @param {boolean} ofFaults
 */
function drawGroup(group, unfolded, ofFaults) {
  const toggle = element('button', { className: 'toggle', tabIndex: -1, ariaExpanded: 'false' }, [
    element('b', {}, [group.name]),
    element('span', { className: 'muted' }, [` ${counted(group.cases.length, 'case')}`]),
    group.sentence && element('small', {}, withCode(group.sentence)),
  ]);
  const tallies = data.releases.map((_, column) => element('td', {}, [drawTally(group, column, ofFaults)]));
  const summary = element('tr', { className: 'group' }, [element('th', { scope: 'row' }, [toggle]), ...tallies]);
  const body = element('tbody', {}, [summary]);

  /** @param {number} start */
  const addRows = (start) => {
    body.append(...group.cases.slice(start, start + BATCH).map(drawCase));
    const left = group.cases.length - start - BATCH;
    if (left <= 0) return;
    const more = element('button', { className: 'more', tabIndex: -1 }, [`Show more (${counted(left, 'case')} left)`]);
    const row = element('tr', {}, [element('td', { colSpan: data.releases.length + 1 }, [more])]);
    more.onclick = () => {
      addRows(start + BATCH);
      row.nextElementSibling?.querySelector('button')?.focus();
      row.remove();
    };
    body.append(row);
  };
  toggle.onclick = () => {
    const unfold = toggle.ariaExpanded === 'false';
    toggle.ariaExpanded = String(unfold);
    while (summary.nextSibling) summary.nextSibling.remove();
    if (unfold) addRows(0);
  };
  if (unfolded) toggle.click();
  return body;
}

/**
 * How many of a group's cells on one release are of the most pressing kind among them. It opens the first.
 * @param {Group} group
 * @param {number} column
 * @param {boolean} ofFaults
 */
function drawTally(group, column, ofFaults) {
  const cellOf = (/** @type {Case} */ item) => data.cells[item.cells[column]];
  const members = group.cases.filter((item) => group.counts(cellOf(item)));
  const tallies = KIND_ORDER.map((kind) => ({ kind, cases: members.filter((item) => cellOf(item).kind === kind) }));
  const seen = tallies.filter(({ cases }) => cases.length > 0);
  if (seen.length === 0) return undefined;

  const [{ kind, cases }] = seen;
  const parts = seen.map(({ kind, cases }) => `${KINDS[kind].label}: ${cases.length}`);
  const label = `${group.name} on ${data.releases[column].name}. ${parts.join('. ')}`;
  return ofFaults && kind !== 'failed'
    ? cellButton(members[0], column, 'fault', String(members.length), label)
    : cellButton(cases[0], column, kind, `${KINDS[kind].symbol} ${cases.length}`, label);
}

/** @param {Case} item */
function drawCase(item) {
  const cells = cellsOf(item);
  const pressing = KIND_ORDER.map((kind) => cells.findLastIndex((cell) => cell.kind === kind)).find((at) => at >= 0);
  const name = element('button', { className: 'name', tabIndex: -1, onclick: () => openCell(item, pressing ?? 0) }, [
    item.name,
    element('small', {}, [item.title]),
  ]);
  const buttons = cells.map((cell, column) => {
    const label = `${item.name} on ${data.releases[column].name}. ${describe(cell)}`;
    return element('td', {}, [cellButton(item, column, classesOf(cell), KINDS[cell.kind].symbol, label)]);
  });
  return element('tr', { className: 'case' }, [element('th', { scope: 'row' }, [name]), ...buttons]);
}

/** @type {(cell: Cell) => string} */
const describe = (cell) => [KINDS[cell.kind].label, ...cell.differences, ...new Set(faultsOf(cell))].join(', ');

/** @type {(cell: Cell) => string} */
const classesOf = (cell) => (cell.findings.length > 0 ? `${cell.kind} faulty` : cell.kind);

/** @type {(item: Case, column: number, classes: string, text: string, label: string) => HTMLElement} */
function cellButton(item, column, classes, text, label) {
  const onclick = () => openCell(item, column);
  return element('button', { className: `cell ${classes}`, tabIndex: -1, title: label, ariaLabel: label, onclick }, [
    text,
  ]);
}

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Makes the whole grid one stop for Tab, with the arrow keys moving inside it.
 * @param {HTMLTableElement} table
 */
function steerByArrows(table) {
  table.querySelector('button')?.setAttribute('tabindex', '0');
  table.addEventListener('focusin', ({ target }) => {
    table.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
    if (target instanceof HTMLElement) target.tabIndex = 0;
  });
  table.onkeydown = (event) => {
    const step = STEPS[event.key];
    const cell = document.activeElement?.closest('td, th');
    if (!step || event.altKey || event.metaKey || !(cell instanceof HTMLTableCellElement)) return;
    event.preventDefault();
    let [row, column] = [cell.closest('tr')?.rowIndex ?? 0, cell.cellIndex];
    for (;;) {
      [row, column] = [row + step[0], column + step[1]];
      const cells = table.rows[row]?.cells;
      const next = cells?.[step[0] ? Math.min(column, cells.length - 1) : column];
      const button = next?.querySelector('button');
      if (!next || button) return button?.focus();
    }
  };
}
