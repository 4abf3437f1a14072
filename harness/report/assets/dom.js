// Building elements. Strings become text nodes, so nothing in a case is ever read as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | undefined)[]} children
 */
function element(tag, properties, children = []) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) node.append(child);
  }
  return node;
}

/**
 * @template {Element} Wanted
 * @param {string} id
 * @param {new () => Wanted} type
 */
function byId(id, type) {
  const node = document.getElementById(id);
  if (!(node instanceof type)) throw new Error(`the page has no #${id}`);
  return node;
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(kind: Kind) => HTMLElement} */
const kindChip = (kind) =>
  element('span', { className: `chip ${kind}` }, [`${KINDS[kind].symbol} ${KINDS[kind].label}`]);

/**
 * A release's name on two lines: the tool, then the version.
 * @param {string} name
 */
function releaseLabel(name) {
  const at = name.indexOf('@');
  return [element('small', {}, [name.slice(0, Math.max(at, 0))]), name.slice(at + 1)];
}

/**
 * A sentence, with what it has between backticks as code.
 * @param {string} sentence
 */
function withCode(sentence) {
  return sentence.split('`').map((part, index) => (index % 2 ? element('code', {}, [part]) : part));
}
