// One cell, opened: what matters most about it, the texts, how to run it again, and the case.

/**
 * @param {Case} item
 * @param {number} column
 */
function drawDetail(item, column) {
  const cell = cellAt(item, column);
  // What the audit finds in a changed text follows from the change, which comes first. A leak comes before all else.
  const comesFirst = (/** @type {Finding} */ finding) => finding.leak || cell.mismatches.length === 0;
  const findings = cell.findings.toSorted((left, right) => Number(right.leak) - Number(left.leak));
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
    drawUnseenDifference(cell),
    ...drawMismatches(cell, null, column),
    ...drawSteps(cell, column),
    cell.diff !== null && drawComparison(cell.diff, column, cell.text !== null),
    drawReasons(findings.filter((finding) => !comesFirst(finding)).map(drawFinding)),
    cell.trace && element('h3', {}, ['The stack trace']),
    cell.trace && element('pre', { id: 'trace' }, [cell.trace]),
    element('h3', {}, ['Run it again']),
    drawCommand((cell.rerun ?? item.rerun) + data.releases[column].flags),
    element('h3', {}, ['The case']),
    element('pre', { id: 'source' }, [item.source]),
  ];
}

/** @type {(cell: Cell, step: number | null, column: number) => HTMLElement[]} */
const drawMismatches = (cell, step, column) =>
  cell.mismatches
    .filter((mismatch) => mismatch.step === step)
    .flatMap(({ message, diff }) => [element('h3', {}, withCode(capitalised(message))), drawMismatch(diff, column)]);

/** @type {(diff: number | null) => boolean} */
const hasChange = (diff) => diff !== null && data.diffs[diff].some(isChange);

/** @type {(cell: Cell) => HTMLElement | false} */
const drawUnseenDifference = (cell) =>
  cell.kind === 'differs' &&
  ![cell, ...cell.parts].some(({ diff }) => hasChange(diff)) &&
  element('p', { className: 'notice' }, [
    `These texts are the same as those of ${data.reference}. The difference is elsewhere, such as in the JSON or the state file.`,
  ]);

/**
 * The steps of a scenario. The first that differs is unfolded at what differs, or else the one with a finding.
 * @param {Cell} cell
 * @param {number} column
 */
function drawSteps(cell, column) {
  const steps = [...new Set([...cell.parts, ...cell.mismatches].flatMap(({ step }) => step ?? []))].sort((a, b) => a - b);
  /** @type {(step: number) => boolean} */
  const differs = (step) => [...cell.mismatches, ...cell.parts].some((it) => it.step === step && hasChange(it.diff));
  const withFinding = steps.find((step) => cell.findings.some(({ path }) => path.split(',')[0] === `step ${step}`));
  const first = steps.find(differs) ?? withFinding ?? steps[0];
  return steps.map((step) => {
    const parts = cell.parts
      .filter((part) => part.step === step)
      .map(({ title, diff }) =>
        element('details', { className: 'part', open: hasChange(diff) || !differs(step) }, [
          element('summary', {}, withCode(capitalised(title))),
          drawComparison(diff, column, cell.text !== null),
        ]),
      );
    const summary = element('summary', {}, [element('b', {}, [`Step ${step}`]), differs(step) && ' differs']);
    const body = element('div', {}, [...drawMismatches(cell, step, column), ...parts]);
    return element('details', { className: 'step', open: step === first }, [summary, body]);
  });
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
  const { columns } = chosenAt({ ...currentPlace(), search: '', show: '' });
  const buttons = (columns.includes(current) ? columns : [...data.releases.keys()]).map((column) => {
    const cell = cellAt(item, column);
    const [tool, version, build] = releaseLabel(column);
    const properties = {
      className: `cell ${cell.look}`,
      title: `${data.releases[column].name}. ${describe(cell)}`,
      ariaCurrent: String(column === current),
      tabIndex: column === current ? 0 : -1,
      onclick: () => openCell(item, column),
    };
    return element('button', properties, [tool, `${LOOKS[cell.look].symbol} `, version, build]);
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
  const { look } = cell;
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
function drawFinding({ label, path, message, faults }) {
  return element('li', { className: faults.length ? 'finding' : 'finding is-wrong' }, [
    element('b', {}, [faults.length ? label : `New: ${label}`]),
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
