// Building elements. Strings become text nodes, so nothing in a case is ever read as HTML.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null | undefined)[]} children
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

/** @type {(text: string) => string} */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(look: Look) => HTMLElement} */
const chip = (look) => element('span', { className: `chip ${look}` }, [`${LOOKS[look].symbol} ${LOOKS[look].label}`]);

/**
 * A release's name in parts, each for a line of its own: the tool, the version, and the path of a build.
 * @param {number} column
 */
function releaseLabel(column) {
  const [, tool = '', version, build] = /^(?:([^@ ]*)@)?(.*?)(?: \((.*)\))?$/.exec(data.releases[column].name) ?? [];
  // A long path is cut at its start, since two builds differ at the end.
  const path = build && element('small', { className: 'build' }, [element('bdi', {}, [build])]);
  return [element('small', {}, [tool]), version, path];
}

/**
 * A sentence, with what it has between backticks as code.
 * @param {string} sentence
 */
function withCode(sentence) {
  const parts = sentence.split('`');
  if (parts.length % 2 === 0) return [sentence];
  return parts.map((part, index) => (index % 2 ? element('code', {}, [part]) : part));
}

/**
 * A command, with a button that copies it.
 * @param {string} text
 */
function drawCommand(text) {
  return element('div', { className: 'command' }, [element('code', {}, [text]), copyButton('Copy', () => text)]);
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
