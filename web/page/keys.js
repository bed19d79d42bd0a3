// Feeds the keyboard to the application.

/** @typedef {import('./application.js').Application} Application */

/** In the order of `Key` in web/platform/input.hpp. */
const keys = [
  ['Enter', ' '], ['Escape'], ['z', 'Z'], ['+', '='], ['-'],
  ['ArrowLeft'], ['ArrowRight'], ['ArrowUp'], ['ArrowDown'], ['PageUp'], ['PageDown'],
  ['Tab'], ['d', 'D'], ['h', 'H'], ['g', 'G'], ['f', 'F'], ['a', 'A'], ['l', 'L'],
];

/** @param {Application} app */
export function takeKeys(app) {
  addEventListener('keydown', (event) => {
    if (document.querySelector('dialog[open]')) return;
    const key = keys.findIndex((names) => names.includes(event.key));
    const shortcut = event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== 'z');
    const commits = key === 0 || event.key.toLowerCase() === 'd';
    if (key < 0 || shortcut || (event.repeat && commits)) return;
    event.preventDefault();
    app.module._acies_key(key, event.shiftKey);
    app.changed();
  });
}
