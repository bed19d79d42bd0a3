// What every browser test needs: the site, visitors who are checked for errors, and the command.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before } from 'node:test';

import { openSite, phone, root } from '../../tools/visitor.mjs';

export const native = process.env.ACIES_NATIVE ?? path.join(root, 'build/native');

export const scratch = mkdtempSync(path.join(tmpdir(), 'acies-browser-'));
after(() => rmSync(scratch, { recursive: true }));

/** Runs the native command and returns what it prints. */
export function acies(...words) {
  return execFileSync(path.join(native, 'acies'), words, { encoding: 'utf8' });
}

/** What the native command makes of a record's or a scenario's text. */
export function natively(command, text, ...words) {
  const file = path.join(scratch, 'game');
  writeFileSync(file, text);
  return JSON.parse(acies(command, file, ...words, '--json'));
}

/** Painting in software takes most of a test's time. The application still makes every call. */
function leaveUnpainted() {
  Object.assign(WebGL2RenderingContext.prototype, { drawArrays() {}, drawElements() {} });
}

/**
 * Starts the site for this file's tests. The function that it returns gives a test its visitor,
 * whose canvas stays blank unless the device, or `usual` for the whole file, says `painted`.
 */
export function useSite(usual = {}) {
  let site;
  before(async () => (site = await openSite()));
  after(() => site.close());
  return async (test, { profile, painted = usual.painted, ...device }, fragment) => {
    const settings = { reducedMotion: 'reduce', ...device };
    const visitor = await (profile ? site.visitWithProfile(profile, settings) : site.visit(settings));
    test.after(() => (profile ? visitor.page.context() : visitor.page).close());
    if (!painted) await visitor.page.context().addInitScript(leaveUnpainted);
    if (fragment === undefined) return visitor;
    await visitor.open(fragment);
    test.after(() => assert.deepEqual(visitor.errors, []));
    return visitor;
  };
}

export const laptop = { viewport: { width: 1120, height: 640 } };
export const handset = { ...phone, deviceScaleFactor: 1 };

/** A sheet that has been closed steps back in the history, which would cut a navigation short. */
export const sheetGone = ({ page }) =>
  page.waitForFunction("document.querySelector('dialog[open]') || !history.state?.sheet", null, {
    polling: 50,
  });

export const hash = async (visitor) => (await visitor.call('show')).hash;

/** Asks for a hint and makes its move. */
export async function takeHintByKeys(visitor) {
  const { moves } = await visitor.call('show');
  await visitor.type('h');
  await visitor.settle();
  assert.match(await visitor.words(), /Hint: /);
  await visitor.type('Enter');
  assert.equal((await visitor.call('show')).moves, moves + 1);
}

/** Waits until the address's fragment fits. It follows the game only once the picture is still. */
export async function addressed({ page }, pattern) {
  const fits = (source) => new RegExp(source).test(location.hash);
  await page.waitForFunction(fits, pattern.source, { polling: 50 });
  return page.evaluate('location.hash');
}
