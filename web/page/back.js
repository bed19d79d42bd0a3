// Lets a phone's Back close the manual or a sheet, as it does a dialog. It adds no history.

/** @typedef {import('./application.js').Application} Application */

/** @param {Application} app */
export function closeOnBack(app) {
  const Watcher = window.CloseWatcher;
  if (!Watcher) return;
  /** @type {InstanceType<typeof Watcher> | undefined} */
  let watcher;
  app.on('change', () => {
    if (!app.call('covered')) {
      watcher?.destroy();
      watcher = undefined;
    } else if (!watcher) {
      watcher = new Watcher();
      watcher.onclose = () => {
        watcher = undefined;
        app.order('uncover');
      };
    }
  });
}
