// One cell, opened: what happened, the two texts side by side, the case, and how to run it again.

/**
 * @param {Case} item
 * @param {number} column
 */
function drawDetail(item, column) {
  const cell = data.cells[item.cells[column]];
  const release = data.releases[column];
  const heading = element('div', { className: 'heading' }, [
    element('div', {}, [element('h2', { id: 'detail-name' }, [item.name]), element('p', {}, [item.title])]),
    copyButton('Copy link', () => location.href),
    element('button', { className: 'plain', onclick: closeCell }, ['Close']),
  ]);
  const command = element('code', { id: 'rerun' }, [item.rerun + release.flag]);
  return [
    heading,
    drawReleasePicker(item, column),
    element('p', {}, [kindChip(cell.kind), ` on ${release.name}`]),
    cell.note && element('pre', { className: 'note' }, [cell.note]),
    drawReasons(cell),
    drawDiff(cell, release.name),
    element('h3', {}, ['Run it again']),
    element('div', { className: 'command' }, [command, copyButton('Copy', () => command.textContent ?? '')]),
    element('h3', {}, ['The case']),
    element('pre', { id: 'source' }, [item.source]),
  ];
}

/**
 * @param {Case} item
 * @param {number} current
 */
function drawReleasePicker(item, current) {
  const buttons = cellsOf(item).map((cell, column) => {
    const [tool, version] = releaseLabel(data.releases[column].name);
    const properties = {
      className: `cell ${classesOf(cell)}`,
      title: describe(cell),
      ariaCurrent: String(column === current),
      tabIndex: column === current ? 0 : -1,
      onclick: () => openCell(item, column),
    };
    return element('button', properties, [tool, `${KINDS[cell.kind].symbol} `, version]);
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const step = STEPS[event.key]?.[1];
    if (step && !event.altKey && !event.metaKey) buttons[current + step]?.click();
  };
  return element('nav', { className: 'releases', ariaLabel: 'Releases', onkeydown }, buttons);
}

/**
 * The named differences and the audit's findings.
 * @param {Cell} cell
 */
function drawReasons(cell) {
  /** @type {(name: string, known: Named[]) => HTMLElement} */
  const explained = (name, known) => {
    const { sentence, phrase } = known.find((named) => named.name === name) ?? {};
    return element('div', {}, [
      element('code', {}, [name]),
      ...withCode(sentence ? ` ${sentence}` : ''),
      phrase && element('span', { className: 'muted' }, [` ${phrase}.`]),
    ]);
  };
  const differences = cell.differences.map((name) => element('li', {}, [explained(name, data.differences)]));
  const findings = cell.findings.map(({ kind, path, message, faults }) =>
    element('li', { className: faults.length ? 'finding' : 'finding new' }, [
      element('b', {}, [faults.length ? kind : `New: ${kind}`]),
      path && ' at ',
      path && element('code', {}, [path]),
      `: ${message}`,
      ...faults.map((name) => explained(name, data.faults)),
    ]),
  );
  return element('ul', { className: 'reasons' }, [...differences, ...findings]);
}

/**
 * Both texts, or one where there is nothing to compare.
 * @param {Cell} cell
 * @param {string} release
 */
function drawDiff(cell, release) {
  const rows = data.diffs[cell.diff];
  const titles = [cell.expected ? `Expected of ${release}` : 'The newest Terraform', `Printed by ${release}`];
  const sides = rows.some(([left, right]) => left !== right) ? [0, 1] : [cell.printed ? 1 : 0];

  /** @type {(row: Row, side: number) => HTMLElement} */
  const drawLine = (row, side) => {
    const line = row[side];
    if (line === null) return element('td', { className: 'gap' });
    const spans = data.lines[line].map(([className, text]) => element('span', { className }, [text]));
    return element('td', { className: row[0] === row[1] ? '' : ['left', 'right'][side] }, spans);
  };
  const head = element(
    'tr',
    {},
    sides.map((side) => element('th', { scope: 'col' }, [titles[side]])),
  );
  const body = rows.map((row) =>
    element(
      'tr',
      {},
      sides.map((side) => drawLine(row, side)),
    ),
  );
  return element('table', { id: 'diff' }, [element('thead', {}, [head]), element('tbody', {}, body)]);
}

/**
 * @param {string} label
 * @param {() => string} text
 */
function copyButton(label, text) {
  const button = element('button', { className: 'plain', ariaLive: 'polite' }, [label]);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      // Browsers keep the clipboard from a page that is served over plain HTTP.
      prompt('Copy this:', text());
    }
  };
  return button;
}
