// Feeds the browser's pointers, keys and sizes to the application.

import { canvas } from './application.js';

/** @typedef {import('./application.js').Application} Application */

/** In the order of `PointerEvent::Kind` in web/platform/input.hpp. */
const pointerKinds = /** @type {const} */ ([
  'pointerdown', 'pointermove', 'pointerup', 'pointercancel',
]);
/** In the order of `Key` in web/platform/input.hpp. */
const keys = [
  ['Enter', ' '], ['Escape'], ['z', 'Z'], ['+', '='], ['-'],
  ['ArrowLeft'], ['ArrowRight'], ['ArrowUp'], ['ArrowDown'], ['PageUp'], ['PageDown'],
  ['Tab'], ['d', 'D'], ['h', 'H'], ['g', 'G'], ['f', 'F'], ['a', 'A'], ['l', 'L'],
];

/** @param {Application} app */
function watchPixelRatio(app) {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    'change',
    () => {
      watchPixelRatio(app);
      app.wake();
    },
    { once: true },
  );
}

/**
 * Each event is handled as it comes, and never waits for a frame.
 * @param {Application} app
 */
export function listen(app) {
  const { module } = app;
  /**
   * @param {number} kind
   * @param {PointerEvent} event
   */
  const point = (kind, event) => {
    const touch = event.pointerType !== 'mouse';
    const over = module._acies_pointer(kind, event.pointerId, touch, event.clientX, event.clientY);
    canvas.style.cursor = over ? 'pointer' : '';
    if (event.type === 'pointerup') app.changed();
    else app.wake();
  };
  pointerKinds.forEach((name, kind) =>
    canvas.addEventListener(name, (event) => {
      if (event.button > 0) return;
      // A finger is captured by itself; a mouse must be, to drag beyond the canvas.
      if (name === 'pointerdown' && event.pointerType === 'mouse' && event.isTrusted) {
        canvas.setPointerCapture(event.pointerId);
      }
      point(kind, event);
    }),
  );
  canvas.addEventListener('pointerleave', (event) =>
    point(pointerKinds.indexOf('pointercancel'), event),
  );
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl held.
      const unit = [1, 32, canvas.clientHeight][event.deltaMode] * (event.ctrlKey ? 4 : 1);
      module._acies_wheel(event.clientX, event.clientY, event.deltaY * unit);
      app.wake();
    },
    { passive: false },
  );
  addEventListener('keydown', (event) => {
    if (document.querySelector('dialog[open]')) return;
    const key = keys.findIndex((names) => names.includes(event.key));
    const shortcut = event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== 'z');
    const commits = key === 0 || event.key.toLowerCase() === 'd';
    if (key < 0 || shortcut || (event.repeat && commits)) return;
    event.preventDefault();
    module._acies_key(key, event.shiftKey);
    app.changed();
  });
  new ResizeObserver(() => {
    app.measure();
    app.wake();
  }).observe(canvas);
  watchPixelRatio(app);
}
