// Brings a list of elements up to date, and leaves alone those that have not changed: a screen
// reader keeps its place, and the focus stays where it is.

/** @type {WeakMap<Element, string>} */
const keysOf = new WeakMap();

/**
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf the same for items that can share an element
 * @param {(item: Item) => HTMLElement} make
 * @returns {HTMLElement[]} the element of each item
 */
export function reconcile(parent, items, keyOf, make) {
  /** @type {Map<string | undefined, HTMLElement[]>} */
  const spare = new Map();
  for (const child of /** @type {HTMLElement[]} */ ([...parent.children])) {
    spare.set(keysOf.get(child), [...(spare.get(keysOf.get(child)) ?? []), child]);
  }
  const wanted = items.map((item) => {
    const key = keyOf(item);
    const child = spare.get(key)?.shift() ?? make(item);
    keysOf.set(child, key);
    return child;
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return wanted;
}
