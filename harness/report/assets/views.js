// The views, each of which groups the chosen cells in its own way.

/**
 * For each key that `keysOf` finds in the chosen cells, its cases. The `known` keys come first, in their order.
 * @template {string | number} Key
 * @param {Chosen} chosen
 * @param {Key[]} known
 * @param {(cell: Cell) => Key[]} keysOf
 */
function groupsByKey({ cases, columns, has }, known, keysOf) {
  /** @type {Map<Key, Case[]>} */
  const members = new Map(known.map((key) => [key, []]));
  for (const item of cases) {
    const keys = columns.flatMap((column) => keysOf(cellAt(item, column)).filter((key) => has(item, column, key)));
    for (const key of new Set(keys)) {
      members.get(key)?.push(item) ?? members.set(key, [item]);
    }
  }
  return [...members]
    .filter(([, cases]) => cases.length > 0)
    .map(([key, cases]) => {
      /** @type {Group['counts']} */
      const counts = (item, column) => keysOf(cellAt(item, column)).includes(key) && has(item, column, key);
      return { key, cases, counts };
    });
}

/**
 * A cell may leak and also have another fault, or fail for two reasons. Then the filter asks for only one of them.
 * @type {(show: string, look: string | null) => boolean}
 */
const isAskedFor = (show, look) => !['leak', 'crashes'].includes(show) || look === show;

/** @param {Chosen} chosen */
function chosenProblems(chosen) {
  /** @type {(index: number) => boolean} */
  const isChosen = (index) => {
    const { accepted, look } = data.problems[index];
    return isAskedFor(chosen.show, look) && chosen.show !== (accepted ? 'failed' : 'accepted');
  };
  return groupsByKey(chosen, [...data.problems.keys()], (cell) => cell.problems.filter(isChosen));
}

/** @type {(chosen: Chosen) => Group[]} */
const problemGroups = (chosen) =>
  chosenProblems(chosen).map(({ key, cases, counts }) => ({
    name: `${problemLabel(key)}: ${data.problems[key].title}`,
    cases,
    counts,
    look: () => (data.problems[key].accepted ? 'accepted' : 'failed'),
  }));

/** @type {(chosen: Chosen) => Group[]} */
function familyGroups({ cases, columns, has }) {
  const families = [...Map.groupBy(cases, (item) => item.family)].sort(([left], [right]) => (left < right ? -1 : 1));
  /** @type {(cases: Case[]) => Case[]} */
  const failingFirst = (cases) => cases.toSorted((a, b) => Number(failsOn(b, columns)) - Number(failsOn(a, columns)));
  return families.map(([name, cases]) => ({ name, cases: failingFirst(cases), counts: has, look: (it) => it.look }));
}

/** @type {(chosen: Chosen) => Group[]} */
function differenceGroups(chosen) {
  const known = new Map(data.differences.map((difference) => [difference.name, difference]));
  /** @type {(cell: Cell, name: string) => Look} */
  const lookIn = (cell, name) => cell.faults.find(([fault]) => fault === name)?.[1] ?? 'differs';
  /** @type {(cell: Cell) => string[]} */
  const keysOf = (cell) => cell.differences.filter((name) => isAskedFor(chosen.show, lookIn(cell, name)));
  return groupsByKey(chosen, [...known.keys()], keysOf).map(({ key: name, cases, counts }) => {
    // Releases that crash and releases that print something else may be on opposite sides.
    const cells = cases.flatMap((item) => chosen.columns.filter((it) => counts(item, it)).map((it) => cellAt(item, it)));
    const crashes = new Set(cells.map((cell) => cell.kind === 'crashes'));
    const difference = known.get(name);
    const sentences = difference && [...new Set([...crashes].map((isWrong) => sentencesOf(difference, isWrong)[0]))];
    return { name, sentences, cases, counts, look: (cell) => (lookIn(cell, name) === 'crashes' ? 'crashes' : 'differs') };
  });
}

/** @type {(chosen: Chosen) => Group[]} */
function faultGroups(chosen) {
  const known = new Map([NEW_FAULT, ...data.faults].map((fault) => [fault.name, fault]));
  /** @type {(cell: Cell) => string[]} */
  const keysOf = (cell) => cell.faults.filter(([, look]) => isAskedFor(chosen.show, look)).map(([name]) => name);
  return groupsByKey(chosen, [...known.keys()], keysOf).map(({ key: name, cases, counts }) => {
    const fault = known.get(name) ?? data.differences.find((difference) => difference.name === name);
    /** @type {(cell: Cell) => Look} */
    const look = (cell) => (fault === NEW_FAULT ? cell.kind : (cell.faults.find(([own]) => own === name)?.[1] ?? 'fault'));
    const sentences = fault && sentencesOf(fault, true).slice(0, 1);
    return { name, sentences, cases, counts, look, isUnfolded: fault === NEW_FAULT };
  });
}

/**
 * In the order of their tabs. A view that no cell of the report belongs in has no tab.
 * @type {Record<string, {tab: string, heading: string, groups: (chosen: Chosen) => Group[], isOffered: boolean}>}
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
    isOffered: data.cells.some((cell) => cell.faults.length > 0),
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
  const chosen = chosenAt(place);
  const groups = VIEWS[name].groups(chosen);
  const cards = name === 'problems' && drawProblemCards(chosenProblems(chosen).map(({ key }) => key));
  const looks = new Set(data.cells.map((cell) => cell.look));
  const legend = element('p', { className: 'legend pinned' }, [
    element('span', { role: 'status' }, [counted(new Set(groups.flatMap((group) => group.cases)).size, 'case')]),
    ...LOOK_ORDER.filter((look) => looks.has(look)).map(chip),
  ]);
  const body =
    groups.length > 0
      ? [legend, drawGrid(VIEWS[name].heading, groups, chosen.columns)]
      : [drawEmptiness(name, chosen.cases)];
  return element('div', { className: 'sheet' }, [drawHiddenFailures(chosen), cards, ...body]);
}

/**
 * A search that leaves out the failures must not look like a report without any.
 * @param {Chosen} chosen
 */
function drawHiddenFailures({ cases, columns }) {
  const everyColumn = [...data.releases.keys()];
  const failing = data.cases.filter((item) => failsOn(item, everyColumn));
  const hidden = failing.length - cases.filter((item) => failsOn(item, columns)).length;
  const onclick = () => go(UNFILTERED, 'pushState');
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
