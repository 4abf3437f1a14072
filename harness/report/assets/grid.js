// A grid with releases across, and down it groups that unfold into their cases.

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {string[]} [sentences]
 * @property {Case[]} cases
 * @property {(item: Case, column: number) => boolean} counts Whether a cell of one of the cases belongs to the group.
 * @property {(cell: Cell) => Look} look How the group draws such a cell, whatever else is true of it.
 * @property {boolean} [isUnfolded]
 */

/** Rows are added a batch at a time, so that the page stays quick whatever the size of the matrix. */
const BATCH = 50;

/**
 * @param {string} heading
 * @param {Group[]} groups
 * @param {number[]} columns
 */
function drawGrid(heading, groups, columns) {
  const few = groups.reduce((sum, group) => sum + group.cases.length, 0) <= BATCH;
  const labels = columns.map((column) => {
    const { name, path } = data.releases[column];
    return element('th', { scope: 'col', title: path ? `${name}\n${path}` : name }, releaseLabel(column));
  });
  const table = element('table', { className: 'grid', role: 'grid', ariaLabel: `${heading} by release` }, [
    element('thead', {}, [element('tr', {}, [element('th', { scope: 'col' }, [heading]), ...labels])]),
    ...groups.map((group) => drawGroup(group, columns, few || Boolean(group.isUnfolded))),
  ]);
  steerByArrows(table);
  return table;
}

/**
 * @param {Group} group
 * @param {number[]} columns
 * @param {boolean} isUnfolded
 */
function drawGroup(group, columns, isUnfolded) {
  const toggle = element('button', { className: 'toggle', tabIndex: -1, ariaExpanded: 'false' }, [
    element('b', {}, withCode(group.name)),
    element('span', { className: 'muted' }, [` ${counted(group.cases.length, 'case')}`]),
    ...(group.sentences ?? []).map((sentence) => element('small', {}, withCode(sentence))),
  ]);
  const tallies = columns.map((column) => element('td', {}, [drawTally(group, column)]));
  const summary = element('tr', { className: 'group' }, [element('th', { scope: 'row' }, [toggle]), ...tallies]);
  const body = element('tbody', {}, [summary]);

  /** @param {number} start */
  const addRows = (start) => {
    body.append(...group.cases.slice(start, start + BATCH).map((item) => drawCase(item, group, columns)));
    const left = group.cases.length - start - BATCH;
    if (left <= 0) return;
    const more = element('button', { className: 'more', tabIndex: -1 }, [`Show more (${counted(left, 'case')} left)`]);
    const row = element('tr', {}, [element('th', {}, [more]), element('td', { colSpan: columns.length })]);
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
  if (isUnfolded) toggle.click();
  return body;
}

/**
 * How many of a group's cells on one release have each look. A count opens the first of its cells.
 * @param {Group} group
 * @param {number} column
 */
function drawTally(group, column) {
  const members = group.cases.filter((item) => group.counts(item, column));
  const byLook = Map.groupBy(members, (item) => group.look(cellAt(item, column)));
  const tallies = LOOK_ORDER.map((look) => ({ look, cases: byLook.get(look) ?? [] })).filter(
    ({ cases }) => cases.length,
  );
  if (tallies.length === 0) return undefined;

  const counts = tallies.map(({ look, cases }) =>
    element('span', { className: `cell ${look}` }, [`${LOOKS[look].symbol} ${cases.length}`]),
  );
  const parts = tallies.map(({ look, cases }) => `${LOOKS[look].label}: ${cases.length}`);
  const label = `${group.name} on ${data.releases[column].name}. ${parts.join('. ')}`;
  /** @param {MouseEvent} event */
  const onclick = ({ target }) => {
    const clicked = tallies.find((_, index) => counts[index] === target) ?? tallies[0];
    openCell(clicked.cases[0], column);
  };
  return element('button', { className: 'tally', tabIndex: -1, title: label, ariaLabel: label, onclick }, counts);
}

/**
 * @param {Case} item
 * @param {Group} group
 * @param {number[]} columns
 */
function drawCase(item, group, columns) {
  const members = columns.filter((column) => group.counts(item, column));
  const onclick = () => openCell(item, pressingColumn(item, members));
  const name = element('button', { className: 'name', tabIndex: -1, onclick }, [
    item.name,
    element('small', {}, [item.title]),
  ]);
  const cells = columns.map((column) => {
    const cell = cellAt(item, column);
    const look = members.includes(column) ? group.look(cell) : cell.look;
    const label = `${item.name} on ${data.releases[column].name}. ${describe(cell)}`;
    const properties = {
      className: `cell ${look} ${members.includes(column) ? '' : 'aside'}`,
      tabIndex: -1,
      title: label,
      ariaLabel: label,
      onclick: () => openCell(item, column),
    };
    return element('td', {}, [element('button', properties, [LOOKS[look].symbol])]);
  });
  return element('tr', { className: 'case' }, [element('th', { scope: 'row' }, [name]), ...cells]);
}

/** @type {(cell: Cell) => string} */
const describe = (cell) => [...new Set([LOOKS[cell.look].label, ...cell.differences, ...faultsOf(cell)])].join(', ');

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
