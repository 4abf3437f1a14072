// One cell, opened: what matters most about it, the texts, how to run it again, and the case.

/**
 * @param {Case} item
 * @param {number} column
 */
function drawDetail(item, column) {
  const cell = cellAt(item, column);
  const mismatches = cell.mismatches.flatMap(([message, diff]) => [
    element('h3', {}, [capitalised(message)]),
    drawMismatch(diff, column),
  ]);
  // What the audit finds in a changed text follows from the change, which comes first. A leak comes before all else.
  const comesFirst = (/** @type {Finding} */ finding) => isLeak(finding) || cell.mismatches.length === 0;
  const findings = cell.findings.toSorted((left, right) => Number(isLeak(right)) - Number(isLeak(left)));
  return [
    drawHeading(
      item.name,
      item.title,
      copyButton('Copy link', () => location.href),
    ),
    data.releases.length > 1 && drawReleasePicker(item, column),
    drawVerdict(cell, column),
    drawReasons([
      ...findings.filter(comesFirst).map(drawFinding),
      ...cell.problems.map(drawProblemReason),
      ...cell.differences.map((name) => drawDifference(name, cell.kind === 'crashes')),
    ]),
    cell.note && element('pre', { className: 'note' }, [cell.note]),
    ...mismatches,
    cell.diff !== null && drawComparison(cell.diff, column, cell.printed),
    drawReasons(findings.filter((finding) => !comesFirst(finding)).map(drawFinding)),
    cell.trace && element('h3', {}, ['The stack trace']),
    cell.trace && element('pre', { id: 'trace' }, [cell.trace]),
    element('h3', {}, ['Run it again']),
    drawCommand((cell.rerun ?? item.rerun) + data.releases[column].flags),
    element('h3', {}, ['The case']),
    element('pre', { id: 'source' }, [item.source]),
  ];
}

/**
 * @param {string} name
 * @param {string} description
 * @param {HTMLElement} [button]
 */
function drawHeading(name, description, button) {
  return element('div', { className: 'heading' }, [
    element('div', {}, [element('h2', { id: 'detail-name' }, [name]), element('p', {}, [description])]),
    button,
    element('button', { id: 'close', className: 'plain', onclick: closeCell }, ['Close']),
  ]);
}

/**
 * @param {Case} item
 * @param {number} current
 */
function drawReleasePicker(item, current) {
  const buttons = cellsOf(item).map((cell, column) => {
    const [tool, version, build] = releaseLabel(column);
    const properties = {
      className: `cell ${lookOf(cell)}`,
      title: `${data.releases[column].name}. ${describe(cell)}`,
      ariaCurrent: String(column === current),
      tabIndex: column === current ? 0 : -1,
      onclick: () => openCell(item, column),
    };
    return element('button', properties, [tool, `${LOOKS[lookOf(cell)].symbol} `, version, build]);
  });
  return element('nav', { className: 'releases', ariaLabel: 'Releases' }, buttons);
}

/**
 * A text with a fault is not shown as good for being the same as the reference, which then has the fault too.
 * @param {Cell} cell
 * @param {number} column
 */
function drawVerdict(cell, column) {
  const { name, path } = data.releases[column];
  const look = lookOf(cell);
  return element('p', { id: 'verdict' }, [
    chip(look),
    ` on ${name}`,
    path && element('span', { className: 'muted' }, [` · ${path}`]),
    look !== cell.kind && element('span', { className: 'muted' }, [` · ${LOOKS[cell.kind].label}`]),
  ]);
}

/** @type {(items: HTMLElement[]) => HTMLElement | false} */
const drawReasons = (items) => items.length > 0 && element('ul', { className: 'reasons' }, items);

/** @param {number} index */
function drawProblemReason(index) {
  const { title, accepted } = data.problems[index];
  const label = element('b', {}, [`${problemLabel(index)}: `]);
  return element('li', { className: accepted ? 'is-accepted' : 'is-wrong' }, [label, ...withCode(title)]);
}

/** @type {(name: string, crashes: boolean) => HTMLElement} */
const drawDifference = (name, crashes) => element('li', {}, drawNamed(name, data.differences, crashes));

/** @param {Finding} finding */
function drawFinding({ kind, path, message, faults }) {
  return element('li', { className: faults.length ? 'finding' : 'finding is-wrong' }, [
    element('b', {}, [faults.length ? kind : `New: ${kind}`]),
    path && ' at ',
    path && element('code', {}, [path]),
    `: ${message}`,
    ...faults.flatMap((name) => drawNamed(name, data.faults, true)),
  ]);
}

/**
 * A difference or a fault: what this cell's release does, and what the other releases do.
 * @param {string} name
 * @param {Named[]} known
 * @param {boolean} isWrong
 */
function drawNamed(name, known, isWrong) {
  const named = known.find((other) => other.name === name);
  const [own, others] = named ? sentencesOf(named, isWrong) : ['', ''];
  return [
    element('div', {}, [element('code', {}, [name]), ...withCode(` ${own}`)]),
    others && element('div', { className: 'muted' }, withCode(others)),
  ];
}
