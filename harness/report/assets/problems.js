// The cards that open a failing report: one for each problem, with its smallest case.

/** Later cards start folded. */
const CARDS_UNFOLDED = 3;

/** @type {(index: number) => string} */
const problemLabel = (index) => (data.problems[index].accepted ? 'Accepted' : `Problem ${index + 1}`);

/**
 * @param {number[]} indices Into the problems.
 */
function drawProblemCards(indices) {
  const cards = indices.map((index, position) => {
    const { title, accepted, extent } = data.problems[index];
    const summary = element('summary', {}, [
      element('span', { className: `chip ${accepted ? 'accepted' : 'failed'}` }, [problemLabel(index)]),
      element('h2', {}, withCode(title)),
      element('span', { className: 'muted' }, [`in ${extent}`]),
    ]);
    const card = element('details', { className: 'problem' }, [summary]);
    const fill = () => card.children.length === 1 && card.append(drawExample(data.problems[index]));
    card.ontoggle = fill;
    card.open = position < CARDS_UNFOLDED && !accepted;
    if (card.open) fill();
    return card;
  });
  const gone = data.gone.map((sentence) => element('p', { className: 'notice' }, withCode(capitalised(sentence))));
  return element('section', { className: 'cards pinned' }, [...cards, ...gone]);
}

/** @param {Problem} problem */
function drawExample({ example: [name, column], diff, excerpt, findings }) {
  const item = caseNamed(name);
  if (!item) return '';
  const link = element('button', { className: 'link', onclick: () => openCell(item, column) }, [name]);
  return element('div', { className: 'example' }, [
    element('p', {}, ['The smallest case is ', link, '.']),
    diff === null ? element('pre', {}, [excerpt]) : drawMismatch(diff, column),
    findings.length > 0 && element('p', {}, [`In the changed text, the audit finds: ${findings.join(', ')}.`]),
    drawCommand((cellAt(item, column).rerun ?? item.rerun) + data.releases[column].flags),
  ]);
}
