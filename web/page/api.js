// `window.acies`, through which outside programs play.

/** @typedef {import('./application.js').Application} Application */

/** @param {Promise<Application>} started */
export function offerInterface(started) {
  /** @type {Application | undefined} */
  let running;
  const ready = started.then((app) => void (running = app));
  ready.catch(() => {});

  /**
   * Does something at once if it can, and otherwise with a promise.
   * @param {(app: Application) => unknown} deed
   * @returns {unknown}
   */
  function whenReady(deed) {
    if (!running) return ready.then(() => whenReady(deed));
    running.tell('program');
    running.measure();
    const result = deed(running);
    running.wake();
    return result;
  }

  /** @param {(app: Application) => unknown} deed */
  const afterThought = (deed) => whenReady((app) => app.afterThought(() => whenReady(deed)));

  /** @param {Application} app */
  const show = (app) => JSON.parse(app.call('show'));

  /**
   * @param {string} name
   * @param {string} argument
   * @returns {(app: Application) => unknown}
   */
  const showAfter = (name, argument) => (app) => {
    app.order(name, argument);
    return afterThought(show);
  };

  window.acies = {
    ready,
    show: () => whenReady(show),
    apply: (action) => afterThought(showAfter('apply', action)),
    record: () => whenReady((app) => app.call('record')),
    load: (text) => whenReady(showAfter('load', text)),
    where: (action) => afterThought((app) => JSON.parse(app.order('where', action))),
    hint: () => afterThought((app) => app.call('hint')),
    screen: () => whenReady((app) => JSON.parse(app.call('screen'))),
  };
}
