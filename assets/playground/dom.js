/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. A string child is always text, and a function is a listener, as in `{ click: () => {} }`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | null | undefined | ((event: Event) => void)>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === 'button') element.setAttribute('type', 'button');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (typeof value === 'string') element.setAttribute(name, value);
    else if (value) element.setAttribute(name, '');
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills an element only when its data has changed, since a tap on a node that is being replaced is lost.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 * @returns {void}
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  keepingFocus(element, () => element.replaceChildren(...draw().flatMap((child) => child || [])));
}

/**
 * Gives the focus to the button that takes the focused one's place.
 * @param {HTMLElement} element
 * @param {() => void} change
 * @returns {void}
 */
export function keepingFocus(element, change) {
  const focused = document.activeElement;
  const place = [...element.querySelectorAll('button')].indexOf(/** @type {HTMLButtonElement} */ (focused));
  change();
  if (place >= 0 && !focused?.isConnected) element.querySelectorAll('button')[place]?.focus({ preventScroll: true });
}
