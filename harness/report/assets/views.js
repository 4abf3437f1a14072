// The views, each of which groups the selected cases in its own way.

/**
 * The cases under each key that `keysOf` finds in their cells. The `known` keys come first, in their order.
 * @template Key
 * @param {Case[]} cases
 * @param {Key[]} known
 * @param {(cell: Cell) => Key[]} keysOf
 */
function casesByKey(cases, known, keysOf) {
  /** @type {Map<Key, Case[]>} */
  const members = new Map(known.map((key) => [key, []]));
  for (const item of cases) {
    for (const key of new Set([...new Set(cellsOf(item))].flatMap(keysOf))) {
      members.get(key)?.push(item) ?? members.set(key, [item]);
    }
  }
  return [...members].filter(([, cases]) => cases.length > 0);
}

/** @type {(cases: Case[]) => [number, Case[]][]} */
const casesByProblem = (cases) => casesByKey(cases, [...data.problems.keys()], (cell) => cell.problems);

/** @type {(cases: Case[]) => Group[]} */
const problemGroups = (cases) =>
  casesByProblem(cases).map(([index, cases]) => ({
    name: `${problemLabel(index)}: ${data.problems[index].title}`,
    cases,
    counts: (cell) => cell.problems.includes(index),
    look: () => (data.problems[index].accepted ? 'accepted' : 'failed'),
  }));

/** @type {(cases: Case[]) => Group[]} */
function familyGroups(cases) {
  const families = [...Map.groupBy(cases, (item) => item.family)].sort(([left], [right]) => (left < right ? -1 : 1));
  const failingFirst = (/** @type {Case[]} */ cases) => cases.toSorted((a, b) => Number(fails(b)) - Number(fails(a)));
  return families.map(([name, cases]) => ({ name, cases: failingFirst(cases), counts: () => true, look: lookOf }));
}

/** @type {(cases: Case[]) => Group[]} */
function differenceGroups(cases) {
  const known = new Map(data.differences.map((difference) => [difference.name, difference]));
  return casesByKey(cases, [...known.keys()], (cell) => cell.differences).map(([name, cases]) => {
    const counts = (/** @type {Cell} */ cell) => cell.differences.includes(name);
    // Releases that crash and releases that print something else may be on opposite sides.
    const crashes = new Set(
      cases.flatMap((item) =>
        cellsOf(item)
          .filter(counts)
          .map((cell) => cell.kind === 'crashes'),
      ),
    );
    const difference = known.get(name);
    const sentences = difference && [...new Set([...crashes].map((isWrong) => sentencesOf(difference, isWrong)[0]))];
    return { name, sentences, cases, counts, look: (cell) => (cell.kind === 'crashes' ? 'crashes' : 'differs') };
  });
}

/** @type {(cases: Case[]) => Group[]} */
function faultGroups(cases) {
  const known = new Map([NEW_FAULT, ...data.faults].map((fault) => [fault.name, fault]));
  return casesByKey(cases, [...known.keys()], faultsOf).map(([name, cases]) => {
    const fault = known.get(name);
    /** @type {(cell: Cell) => Look} */
    const look = (cell) => {
      if (fault === NEW_FAULT) return cell.kind;
      return cell.findings.some((finding) => isLeak(finding) && finding.faults.includes(name)) ? 'leak' : 'fault';
    };
    const sentences = fault && sentencesOf(fault, true).slice(0, 1);
    return {
      name,
      sentences,
      cases,
      counts: (cell) => faultsOf(cell).includes(name),
      look,
      isUnfolded: fault === NEW_FAULT,
    };
  });
}

/**
 * In the order of their tabs. A view that no cell of the report belongs in has no tab.
 * @type {Record<string, {tab: string, heading: string, groups: (cases: Case[]) => Group[], isOffered: boolean}>}
 */
const VIEWS = {
  problems: {
    tab: 'Problems',
    heading: 'Problem',
    groups: problemGroups,
    isOffered: data.problems.length + data.gone.length > 0,
  },
  cases: { tab: 'Cases', heading: 'Family', groups: familyGroups, isOffered: true },
  differences: {
    tab: 'Differences',
    heading: 'Difference',
    groups: differenceGroups,
    isOffered: data.cells.some((cell) => cell.differences.length > 0),
  },
  faults: {
    tab: 'Faults',
    heading: 'Fault',
    groups: faultGroups,
    isOffered: data.cells.some((cell) => faultsOf(cell).length > 0),
  },
};

/**
 * Until the reader picks a view, a failing report opens on its problems, and a search looks through all the cases.
 * @param {Place} place
 */
function viewNameAt({ view, search, show }) {
  if (Object.hasOwn(VIEWS, view)) return view;
  return data.problems.some(({ accepted }) => !accepted) && !search && !show ? 'problems' : 'cases';
}

/** @param {Place} place */
function drawView(place) {
  const name = viewNameAt(place);
  const cases = selectedCases(place);
  const groups = VIEWS[name].groups(cases);
  const cards = name === 'problems' && drawProblemCards(casesByProblem(cases).map(([index]) => index));
  const looks = new Set(data.cells.map(lookOf));
  const legend = element('p', { className: 'legend pinned' }, [
    element('span', { role: 'status' }, [counted(new Set(groups.flatMap((group) => group.cases)).size, 'case')]),
    ...LOOK_ORDER.filter((look) => looks.has(look)).map(chip),
  ]);
  const body = groups.length > 0 ? [legend, drawGrid(VIEWS[name].heading, groups)] : [drawEmptiness(name, cases)];
  return element('div', { className: 'sheet' }, [drawHiddenFailures(cases), cards, ...body]);
}

/**
 * A search that leaves out the failures must not look like a report without any.
 * @param {Case[]} cases
 */
function drawHiddenFailures(cases) {
  const hidden = data.cases.filter(fails).length - cases.filter(fails).length;
  const onclick = () => go({ view: '', search: '', show: '' }, 'pushState');
  return (
    hidden > 0 &&
    element('p', { id: 'hidden', className: 'notice pinned', role: 'status' }, [
      `The search or the filter hides ${counted(hidden, 'failing case')}. `,
      element('button', { className: 'link', onclick }, ['Show the problems']),
    ])
  );
}

/**
 * @param {string} viewName
 * @param {Case[]} cases
 */
function drawEmptiness(viewName, cases) {
  if (cases.length === 0) return element('p', { className: 'empty pinned', role: 'status' }, ['No case matches.']);
  return element('p', { className: 'empty pinned', role: 'status' }, [
    `This view has none of the ${counted(cases.length, 'selected case')}, since it lists only ${viewName}. `,
    element('button', { className: 'link', onclick: () => go({ view: 'cases' }, 'pushState') }, ['Show the cases']),
  ]);
}
