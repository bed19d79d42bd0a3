// Two people who send each other links, and the replay.

/* global acies */

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';

import { acies as command, handset, hash, laptop, scratch, sheetGone, useSite } from './site.mjs';

const visit = useSite();

const visitors = new Map();
after(() => visitors.forEach(({ errors }) => assert.deepEqual(errors, [])));

/** The tests share one visitor for each device, since a page is slow to start. */
async function on(device) {
  if (!visitors.has(device)) visitors.set(device, await visit({ after() {} }, device, ''));
  return visitors.get(device);
}

async function reload({ page }) {
  await sheetGone({ page });
  await page.reload();
  await page.evaluate('acies.ready');
}

const mirrored = ({ page }, selector) => page.locator(selector).textContent();
const saves = ({ page }) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('acies.game.')));

/** Plays `greedy`'s choices for as long as the page asks for any. */
const playTurn = ({ page }) =>
  page.evaluate(async () => {
    const { to_act: side } = acies.show();
    while (acies.show().to_act === side) await acies.apply(await acies.hint());
  });

/** Looks and presses in one step, or the story could end between and put another button there. */
const skip = ({ page }) =>
  page.evaluate(() => {
    if (!acies.screen().controls.some(({ label }) => label === 'Skip')) return;
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'd', bubbles: true }));
  });

/** Presses the gold button, and takes the link from the sheet that opens. */
async function send(visitor, label = 'Send your turn') {
  await skip(visitor);
  await visitor.press(label);
  const sheet = visitor.page.getByRole('dialog');
  const link = await sheet.getByRole('textbox').inputValue();
  assert.match(await sheet.textContent(), /standing answers.*trust/);
  await visitor.type('Escape');
  return new URL(link).hash;
}

async function assertOwnCardsOnly(visitor, other) {
  const text = `${await visitor.words()} ${await mirrored(visitor, '#mirror')}`;
  assert.doesNotMatch(text, new RegExp(`${other} draw `));
}

test('two people play by link, through reloads, and each sees only their own cards', async () => {
  const [ann, ben] = [await on(laptop), await on(handset)];
  await ann.open('#scenario=britannia&seed=4&side=Britons');
  await ann.press('By link');
  assert.match(await ann.words(), /computer reacts.*standing answers.*trust/);
  await ann.press('To battle');
  await ann.play(await ann.call('hint'));
  await playTurn(ann);
  await assert.rejects(ann.call('hint'), /It is the Romans' turn/);
  assert.equal(await ann.page.locator('[data-action]').count(), 0);

  await reload(ann);
  assert.match(await mirrored(ann, '#prompt'), /Your turn is over/);
  assert.ok(await ann.control('Undo'));
  await ann.press('Standing answers');
  await ann.press('Always stand');
  await ann.press('Done');
  const first = await send(ann);
  assert.match(first, /^#seen=0&side=Romans&opponent=link&answers=2.evade.Always_stand&record=/);
  await reload(ann);
  assert.match(await ann.words(), /It is the Romans' turn/);
  assert.equal(await ann.control('Undo'), undefined);

  await ben.open(first);
  assert.equal(await ben.control('Lead the Britons'), undefined);
  assert.match(await ben.words(), /The Britons have moved/);
  await ben.press('Watch their turn');
  await skip(ben);
  assert.equal(await hash(ben), await hash(ann));
  await ben.play(await ben.call('hint'));
  const midTurn = await hash(ben);
  await reload(ben);
  assert.equal(await hash(ben), midTurn);
  await playTurn(ben);
  assert.match(await mirrored(ben, '[role=log]'), /Romans draw /);
  await assertOwnCardsOnly(ben, 'Britons');

  const [saved, { moves }] = [await saves(ann), await ann.call('show')];
  const second = await send(ben);
  assert.match(second, new RegExp(`^#seen=${moves}&side=Britons.*Always_stand`));
  await ann.open(second);
  await ann.press('Watch their turn');
  await skip(ann);
  await assertOwnCardsOnly(ann, 'Romans');
  await ann.play(await ann.call('hint'));
  assert.deepEqual(await saves(ann), saved);

  await ann.press('Menu');
  await ann.press('Replay');
  await ann.type('PageDown', 'PageDown');
  assert.match(await mirrored(ann, '[role=log]'), /Britons draw /);
  await assertOwnCardsOnly(ann, 'Romans');
});

test('the computer keeps to the standing answer of whoever is away', async () => {
  const visitor = await on(laptop);
  await visitor.call('load', '#scenario=britannia&seed=15&opponent=human');
  const defender = await visitor.page.evaluate(async () => {
    while (!acies.show().legal.includes('evade')) await acies.apply(await acies.hint());
    return acies.show().to_act;
  });
  const file = path.join(scratch, 'asked.acies');
  writeFileSync(file, await visitor.call('record'));
  const link = command('apply', file, '--link').trim();
  const [attacker, number] = defender === 'Britons' ? ['Romans', 2] : ['Britons', 1];
  for (const answer of ['stand', 'evade']) {
    const answers = `${number}.evade.Always_${answer}`;
    await visitor.call('load', `${link}&side=${attacker}&opponent=link&answers=${answers}`);
    assert.equal(/\bevade\b/.test(await visitor.call('record')), answer === 'evade');
  }
});

test('a turn is one link under each of the rules for two, up to the last', async () => {
  const visitor = await on(laptop);
  for (const [scenario, turns] of [['trebbia', 2], ['callinicum', 3], ['callinicum-table', 2]]) {
    await visitor.call('load', `#scenario=${scenario}&seed=1&opponent=link`);
    await visitor.press('To battle');
    if (await visitor.control('Send the challenge')) {
      await visitor.call('load', await send(visitor, 'Send the challenge'));
      await visitor.press('To battle');
    }
    for (let turn = 0; turn < turns; turn += 1) {
      await playTurn(visitor);
      const sent = await hash(visitor);
      await visitor.call('load', await send(visitor));
      await visitor.press('Watch their turn');
      assert.equal(await hash(visitor), sent, scenario);
    }
  }
  await visitor.call('apply', 'resign');
  await visitor.settle();
  await visitor.call('load', await send(visitor, 'Send the ending'));
  await visitor.press('Watch their turn');
  await skip(visitor);
  await visitor.settle();
  assert.match(await visitor.words(), /Victory/);
});

for (const [scenario, device] of [
  ['first-battle', handset],
  ['callinicum-table', laptop],
  ['mons-graupius', handset],
  ['agricola', laptop],
  ['empire', handset],
]) {
  test(`a replay of ${scenario} is scrubbed, and played on from`, async () => {
    const visitor = await on(device);
    const position = () => mirrored(visitor, '#position');
    await visitor.call('load', `#scenario=${scenario}&seed=2&opponent=greedy`);
    await visitor.type('Escape');
    const opening = await position();
    await visitor.page.evaluate(async () => {
      while (acies.show().moves < 40 && !acies.show().finished) await acies.apply(await acies.hint());
    });
    const original = await visitor.call('show');
    const latest = await position();
    await visitor.call('load', await visitor.call('record'));
    await visitor.type('Escape');
    await visitor.press('Menu');
    await visitor.press('Replay');
    await visitor.press('Pause');

    const { x, y, width } = await visitor.control('Timeline');
    const along = (share) => ({ x: x + (share - 0.5) * (width - 2), y });
    await visitor.drag(along(0.5), along(1));
    assert.equal(await position(), latest);
    await visitor.tap(along(0));
    assert.equal(await position(), opening);
    await visitor.drag(along(0.1), along(0.8));
    const log = await mirrored(visitor, '[role=log]');
    await visitor.type('ArrowLeft');
    assert.ok(log.startsWith(await mirrored(visitor, '[role=log]')));
    assert.notEqual(await position(), latest);
    assert.equal(await hash(visitor), original.hash);

    await visitor.press('Play on from here');
    const branch = await visitor.call('show');
    assert.ok(branch.taken_back && branch.moves > 0 && branch.hash !== original.hash);
    if (scenario !== 'first-battle') return;
    await reload(visitor);
    await visitor.press('To battle');
    await visitor.press('Menu');
    await visitor.press('Back to the original');
    assert.equal(await hash(visitor), original.hash);
  });
}
