// Opens what the page's address names.

/** @typedef {import('./application.js').Application} Application */

/** @param {Application} app */
export function followAddress(app) {
  /** @type {string | undefined} */
  let opened;
  function follow() {
    if (location.hash === opened) return;
    opened = location.hash;
    app.order('open', location.hash);
  }
  follow();
  addEventListener('hashchange', follow);
  // The caller may be ahead of the event that tells of a new address.
  app.on('program', follow);
}
