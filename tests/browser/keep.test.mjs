// Saved games, the tab's history, and files.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { root, Visitor } from '../../tools/visitor.mjs';
import { duel } from './duel.mjs';
import { addressed, handset, hash, scratch, sheetGone, useSite } from './site.mjs';

const visit = useSite();
const small = { viewport: { width: 360, height: 480 }, hasTouch: true };

const record = (visitor) => visitor.call('record');
const move = async (visitor) => visitor.call('apply', await visitor.call('hint'));
const click = (visitor, name) => visitor.page.getByRole('button', { name, exact: true }).click();
const stored = (visitor) =>
  visitor.page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes('.game.')));

async function reload({ page }) {
  await sheetGone({ page });
  await page.reload();
  await page.evaluate('acies.ready');
}

/** Leaves for the gallery and comes back, which resumes a game as a reload does. */
async function comeBack(visitor) {
  const seen = await record(visitor);
  await visitor.open('#');
  await travel(visitor, -1);
  assert.equal(await record(visitor), seen);
}

async function travel({ page }, steps) {
  await page.evaluate(async (by) => {
    const arrived = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.go(by);
    await arrived;
  }, steps);
}

test('a game outlasts a killed browser, a second tab and a reload', async (t) => {
  const link = '#scenario=first-battle&opponent=greedy';
  const device = { ...small, profile: path.join(scratch, 'profile') };
  const lost = await visit(t, device, link);
  await move(lost);
  await move(lost);
  const left = await record(lost);
  const [[, text]] = await stored(lost);
  const journalled = () =>
    new Promise((resolve) => {
      indexedDB.open('acies-journal').onsuccess = ({ target }) => {
        const all = target.result.transaction('games').objectStore('games').getAll();
        all.onsuccess = () => resolve(all.result[0]);
      };
    });
  while ((await lost.page.evaluate(journalled)) !== text);
  const session = await lost.page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = once(lost.page.context(), 'close');
  // Each is launched at the head of a process group.
  process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const first = await visit(t, device, link);
  assert.equal(await record(first), left);
  assert.doesNotMatch(await first.words(), /How you win/);

  const second = new Visitor(await first.page.context().newPage(), first.site, true);
  await second.open(link);
  await move(second);
  await move(second);
  const further = await record(second);
  await first.page.waitForFunction('history.state.overtaken');
  await reload(first);
  assert.equal(await record(first), left);
  await move(first);
  assert.equal((await stored(first)).length, 2);
  await second.open('#');
  await travel(second, -1);
  assert.equal(await record(second), further);
  await second.page.close();

  // A link with a seed gets what it asks for, and an offer.
  const exact = '#scenario=first-battle&seed=4&opponent=greedy';
  await first.open(exact);
  const opening = await record(first);
  await move(first);
  const played = await record(first);
  await first.open('#');
  await first.open(exact);
  assert.equal(await record(first), opening);
  await click(first, 'Continue');
  assert.equal(await record(first), played);
});

test('the gallery, Back and Forward, and what a game keeps', async (t) => {
  const visitor = await visit(t, small);
  const { page } = visitor;
  await page.addInitScript(() => {
    window.CloseWatcher &&= class extends CloseWatcher {
      constructor() {
        window.watcher = super();
      }
    };
  });
  await visitor.open();
  const entries = () => page.evaluate('history.length');
  const before = await entries();
  await visitor.press('Start here');
  const untouched = await record(visitor);
  await travel(visitor, -1);
  assert.equal(await visitor.call('show'), null);
  assert.doesNotMatch(await visitor.words(), /Continue/);
  await travel(visitor, 1);
  assert.equal(await record(visitor), untouched);
  await visitor.press('To battle');
  await visitor.play(await visitor.call('hint'));
  const { title } = JSON.parse((await stored(visitor))[0][1]);
  const played = await record(visitor);
  assert.equal(await entries(), before + 1);

  await visitor.press('Menu');
  if (await page.evaluate('window.watcher?.requestClose() ?? "watcher" in window')) {
    assert.doesNotMatch(await visitor.words(), /Standing answers|Discards/);
  }

  // The manual has an entry only while it is open.
  const inManual = async () => Boolean(await visitor.control('Contents'));
  if (!(await visitor.control('Manual'))) await visitor.press('Menu');
  await visitor.press('Manual');
  await travel(visitor, -1);
  assert.deepEqual([await inManual(), await record(visitor)], [false, played]);
  await travel(visitor, 1);
  assert.ok(await inManual());
  await visitor.press('Close');
  await page.waitForFunction('!history.state.manual');

  await travel(visitor, -1);
  assert.match(await visitor.words(), /Continue.*Turn 1 Romans, easy · just now/);
  await visitor.press(`Remove ${title}`);
  assert.deepEqual(await stored(visitor), []);
  await visitor.press('Undo');
  await visitor.press(`Continue ${title}`);
  assert.equal(await record(visitor), played);

  await visitor.open('#scenario=britania');
  assert.match(await visitor.words(), /did not open.*britannia/);
  await visitor.press('Back to the game');
  assert.equal(await record(visitor), played);

  await visitor.open('#scenario=britannia&seed=7&opponent=greedy');
  await comeBack(visitor);
  await visitor.press('Lead the Britons');
  assert.equal((await visitor.call('show')).moves, 0);

  await visitor.open('#scenario=first-battle&seed=1&opponent=human');
  await visitor.call('load', duel());
  await visitor.play('play:two-centre');
  await visitor.play('done');
  await comeBack(visitor);
  assert.doesNotMatch(await visitor.words(), /Outflank|Rally/i);
  assert.deepEqual(visitor.errors, []);
});

test('a game by link is one save, and a replay and its variation come back', async (t) => {
  const visitor = await visit(t, small, '#scenario=first-battle&seed=3&opponent=link');
  const { page } = visitor;
  const turns = async () => (await stored(visitor)).map(([, text]) => JSON.parse(text).turn).sort();
  async function playTurn() {
    while (!(await visitor.control('Send your turn'))) {
      await page.evaluate(() => {
        try {
          for (;;) window.acies.apply(window.acies.hint());
        } catch (error) {
          if (!error.message.includes('Send them')) throw error;
        }
      });
      await visitor.settle();
    }
  }
  async function send() {
    await visitor.press('Send your turn');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await click(visitor, 'Close');
    await sheetGone(visitor);
    return link.slice(link.indexOf('#'));
  }

  await comeBack(visitor);
  assert.ok(await visitor.control('Two players'));
  await playTurn();
  await comeBack(visitor);
  assert.match(await visitor.words(), /Your turn is over/);
  for (const label of ['Menu', 'Replay', 'Play on from here']) await visitor.press(label);
  await visitor.type('Escape');
  await visitor.press('Menu');
  await visitor.press('Back to the original');
  await visitor.type('Escape');
  assert.deepEqual((await turns()).filter((turn) => /not sent yet|their move/.test(turn)), [
    'Turn 2 · not sent yet',
  ]);
  const challenge = await send();
  await comeBack(visitor);
  assert.match(await visitor.words(), /Open their link when it comes/);

  await visitor.open(challenge);
  await playTurn();
  await visitor.open(await send());
  assert.deepEqual(await turns(), ['Turn 3 · their move', 'Turn 3 · your move']);

  const link = readFileSync(path.join(root, 'tests/released/cards-hex.link'), 'utf8').trim();
  await visitor.open(`${link.slice(link.indexOf('#'))}&opponent=human&replay=9`);
  const original = await record(visitor);
  await visitor.type('ArrowRight');
  await visitor.settle();
  const moment = await page.evaluate('history.state.replay');
  assert.ok(moment > 9);
  await comeBack(visitor);
  await visitor.press('Play on from here');
  assert.equal((await visitor.call('show')).moves, Number(moment));
  await move(visitor);
  const variation = await record(visitor);
  await travel(visitor, -1);
  assert.equal(await record(visitor), original);
  assert.equal(await page.evaluate('history.state.replay'), moment);
  await travel(visitor, 1);
  assert.equal(await record(visitor), variation);
  await visitor.press('Menu');
  await visitor.press('Back to the original');
  assert.equal(await record(visitor), original);

  // The coached battle is not taken for the one whose link led to it.
  await visitor.open('#scenario=britannia&opponent=greedy');
  await visitor.press('To battle');
  await visitor.press('Menu');
  await visitor.type('PageDown', 'PageDown', 'PageDown');
  await visitor.press('Learn to play');
  await addressed(visitor, /^#scenario=first-battle$/);
  await move(visitor);
  await comeBack(visitor);
  await visitor.settle();
  assert.ok(await visitor.control('Skip tips'));
});

test('a mangled link resumes its game, and a retry leaves the ending saved', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&opponent=greedy');
  await move(visitor);
  const left = await record(visitor);
  await visitor.page.goto('about:blank');
  await visitor.open('#Scenario=first-battle&opponent=greedy?utm_source=mail.');
  assert.equal(await record(visitor), left);

  await visitor.page.evaluate(async () => {
    while (!window.acies.show().finished) await window.acies.apply(await window.acies.hint());
  });
  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.settle();
  await visitor.press('Turning points');
  await visitor.settle();
  await visitor.press('Retry from here');
  const saves = (await stored(visitor)).map(([, text]) => JSON.parse(text).finished);
  assert.deepEqual(saves.toSorted(), [false, true]);
});

test('released saves open, and entries that are not understood are left alone', async (t) => {
  const released = JSON.parse(readFileSync(path.join(root, 'tests/released/storage.json'), 'utf8'));
  const [{ text: sound }] = released;
  const strange = {
    'acies.game.damaged': '{"format":1,"li',
    'acies.game.null': 'null',
    'acies.game.newer': JSON.stringify({ ...JSON.parse(sound), format: 2 }),
    'acies.game.cut': JSON.stringify({ ...JSON.parse(sound), link: '#record=AQAA' }),
  };
  const all = { ...strange, ...Object.fromEntries(released.map(({ key, text }) => [key, text])) };
  const visitor = await visit(t, { viewport: { width: 360, height: 900 } });
  await visitor.page.addInitScript((entries) => Object.assign(localStorage, entries), all);
  await visitor.open();
  assert.ok(await visitor.control(`Show all ${released.length + 1} games`));
  for (const game of released) {
    await visitor.open(`#game=${game.key.split('.')[2]}`);
    assert.equal(await hash(visitor), game.hash);
    if (game.shows) assert.ok((await visitor.words()).includes(game.shows), game.shows);
    if (!game.menu) continue;
    await visitor.press('Menu');
    await visitor.type('PageDown');
    assert.ok((await visitor.words()).includes(game.menu), game.menu);
  }
  await visitor.open('#game=cut');
  assert.match(await visitor.words(), /did not open.*cut off/);
  await visitor.open('#game=elsewhere');
  assert.match(await visitor.words(), /not saved in this browser/);
  assert.equal(await hash(visitor), released.at(-1).hash);
  assert.deepEqual(Object.fromEntries(await stored(visitor)), all);
  assert.deepEqual(visitor.errors, []);
});

test('files open as they were saved, a bad one changes nothing, and a full store is told', async (t) => {
  const visitor = await visit(t, small, '#scenario=first-battle');
  const { page } = visitor;
  const titled = (title) => duel().replace('A duel', title);
  const alert = () => page.locator('dialog [role=alert]').innerText();
  const drop = (bytes, size) =>
    page.evaluate(
      ([contents, length]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(length ?? contents)], '<b>.toml'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [[...bytes], size],
    );
  const named = (title) => page.waitForFunction((text) => document.title.startsWith(text), title);

  await move(visitor);
  const played = await record(visitor);
  await drop(Buffer.from('format = 1\ntitle = '));
  assert.match(await alert(), /<b>\.toml did not open\s+Line 2/);
  await drop([], 9 << 20);
  assert.match(await alert(), /over \d+ MB/);
  assert.equal(await record(visitor), played);

  const picking = page.waitForEvent('filechooser');
  await click(visitor, 'Choose a file');
  const buffer = Buffer.from(`\ufeff${titled('Θερμοπύλαι')}`, 'utf16le');
  await (await picking).setFiles({ name: 'a.toml', mimeType: 'text/plain', buffer });
  await named('Θερμοπύλαι');
  await drop(Buffer.from(titled('C\xe9sar\x92s'), 'latin1'));
  await named('César’s');
  await travel(visitor, -2);
  assert.equal(await record(visitor), played);
  await visitor.press('Menu');
  await visitor.type('PageDown', 'PageDown', 'PageDown');
  await visitor.press('Open a file');
  await click(visitor, 'Close');
  await sheetGone(visitor);

  const odd = '%s##é<img onerror=x>';
  await visitor.open('#');
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, duel().replace('javelinmen', 'javlinmen'));
  assert.match(await alert(), /Line \d+: unknown troop 'javlinmen'; did you mean 'javelinmen'/);
  await page.getByRole('textbox').fill(titled(odd));
  await click(visitor, 'Open');
  await named(odd);
  assert.ok((await visitor.words()).includes(odd));

  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await visitor.play('play:two-centre');
  await visitor.play('done');
  assert.equal(await page.getByText('Not saved: storage is full').count(), 1);
  const saving = page.waitForEvent('download');
  await click(visitor, 'Download');
  assert.equal(readFileSync(await (await saving).path(), 'utf8'), await record(visitor));
  assert.equal((await stored(visitor)).length, 1);
  await travel(visitor, -1);
  assert.ok(await visitor.control(`Continue ${odd}`));
});

test('a frame that is denied storage plays on, says so, and adds no history', async (t) => {
  const { page, site, errors } = await visit(t, small);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const body = '<body style="margin:0"><iframe src="./" width="360" height="480" frameborder="0">';
  await page.route('**/post', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${site}post`);
  const frame = page.frames()[1];
  await frame.evaluate('acies.ready');
  const before = await page.evaluate('history.length');
  await frame.evaluate('acies.load("first-battle")');
  const { hash: played } = await frame.evaluate('acies.apply(acies.hint())');
  await frame.getByText('Not saved: storage is blocked').waitFor();
  await Promise.all([frame.waitForNavigation(), frame.evaluate('location.reload()')]);
  assert.equal((await frame.evaluate('acies.show()')).hash, played);
  assert.equal(await page.evaluate('history.length'), before);
  assert.deepEqual(errors, []);
});

test('the second copy goes on after the browser has closed its database', async (t) => {
  const visitor = await visit(t, small);
  const { page } = visitor;
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const { put } = IDBObjectStore.prototype;
    window.copies = 0;
    IDBFactory.prototype.open = function noted(...what) {
      return (window.opening = open.apply(this, what));
    };
    IDBObjectStore.prototype.put = function counted(...what) {
      window.copies += 1;
      return put.apply(this, what);
    };
  });
  await visitor.open('#scenario=first-battle&opponent=greedy');
  await page.waitForFunction("opening.readyState === 'done'", null, { polling: 50 });
  const before = await page.evaluate('opening.result.close(), copies');
  await move(visitor);
  await page.waitForFunction(`copies > ${before}`, null, { polling: 50 });
  assert.deepEqual(visitor.errors, []);
});
