// Hands a game's link to the visitor.

/** @typedef {import('./application.js').Application} Application */

/** @param {Application} app */
export function offerSharing(app) {
  app.on('share', async (fragment) => {
    await navigator.clipboard.writeText(new URL(fragment, location.href).href);
    app.order('announce', 'Link copied. It opens this game at this very move.');
  });
}
