// The game without its picture: page elements, the keyboard's way out, and large text.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';

import { root } from '../../tools/visitor.mjs';
import { duel } from './duel.mjs';
import { useSite } from './site.mjs';

const visit = useSite();
const axe = createRequire(path.join(root, 'tools/')).resolve('axe-core/axe.min.js');
const small = { viewport: { width: 400, height: 620 } };

async function assertAxeContent({ page }, when) {
  const found = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(found, [], when);
}

const focused = ({ page }) =>
  page.evaluate(() => {
    const { id, dataset, textContent } = document.activeElement;
    return dataset.action ?? (id || textContent);
  });

const mirrored = ({ page }, selector = '#mirror') => page.locator(selector).textContent();
const named = ({ page }, name) => page.getByRole('button', { name }).first();

/** Plays `greedy`'s moves by their buttons, and notes how each step was mirrored. */
function playByButtons({ page }, game, steps) {
  const play = async ([link, most]) => {
    const { acies } = globalThis;
    const notes = [];
    await acies.load(link);
    for (let step = 0; step < most && !acies.show().finished; step += 1) {
      const buttons = [...document.querySelectorAll('button[data-action]')];
      const log = document.querySelector('[role=log]');
      const last = log.lastElementChild;
      const { legal, moves } = acies.show();
      const hint = await acies.hint();
      const labels = new Map(buttons.map((each) => [each.dataset.action, each.firstChild.data]));
      (buttons.find((each) => each.dataset.action === hint) ?? buttons[0]).click();
      notes.push({
        legal: legal.toSorted(),
        words: buttons.map((each) => each.dataset.action).toSorted(),
        labels: [...labels.values()],
        moved: acies.show().moves > moves,
        logKept: log.isConnected && (!last || last.isConnected),
      });
    }
    return notes;
  };
  return page.evaluate(play, [`#scenario=${game}&seed=1&opponent=greedy`, steps]);
}

test('every system is played by its buttons, and axe finds nothing', async (t) => {
  const visitor = await visit(t, small, '#scenario=first-battle');
  await visitor.page.addScriptTag({ path: axe });
  const positions = {
    britannia: /The hand of the Romans.* at [A-M]\d.*strength \d of \d; nearest enemy/,
    trebbia: /at [\d.]+x[\d.]+.*facing/,
    callinicum: /Persian cavalry.* at [A-Z]\d+, strength \d, facing/,
    'callinicum-table': /A table \d+ mm wide/,
    brigantes: /Your line.*attack \d, defence \d/,
    agricola: /Friendly chits: \d.*Next to/,
    empire: /Held by Rome.*Next to/,
  };
  for (const [game, position] of Object.entries(positions)) {
    const notes = await playByButtons(visitor, game, 8);
    assert.equal(notes.length, 8, game);
    for (const { legal, words, labels, moved, logKept } of notes) {
      assert.deepEqual(words, legal, game);
      assert.deepEqual([...new Set(labels)], labels, `${game}: two moves read alike`);
      assert.ok(moved && logKept, game);
    }
    assert.match(await mirrored(visitor, '#position'), position);
    assert.notEqual(await mirrored(visitor, '[role=log]'), '');
    if (!game.startsWith('callinicum-') && game !== 'trebbia') await assertAxeContent(visitor, game);
  }

  await t.test('no hand is told behind the opening card', async () => {
    const { position } = await visitor.call('load', '#scenario=first-battle&seed=1&opponent=greedy');
    const { title } = position.sides.flatMap((side) => side.hand)[0];
    assert.ok(!(await mirrored(visitor)).includes(title));
    await visitor.press('To battle');
    assert.ok((await mirrored(visitor)).includes(title));
  });

  await t.test('two people see only the hand that is theirs', async () => {
    await visitor.call('load', '#scenario=britannia&seed=1&opponent=human');
    const { position, legal } = await visitor.call('show');
    const { title } = position.sides.flatMap((side) => side.hand)[0];
    await visitor.type('Escape', 't');
    assert.equal(await visitor.page.locator('[data-action]').count(), legal.length);
    assert.ok(!(await mirrored(visitor)).includes(title));
    assert.equal(await focused(visitor), 'Show my cards');
    await visitor.type('Enter');
    assert.ok((await mirrored(visitor, '#position')).includes(title));
    assert.doesNotMatch(await mirrored(visitor), /The hand of the Romans/);
    await visitor.type('Escape');
  });

  await t.test('an attack has its odds, and a real click reaches its button', async () => {
    await visitor.call('load', `${duel()}`);
    await visitor.page.locator('[data-action="play:two-centre"]').first().click();
    for (let step = 0; step < 8; step += 1) {
      const { legal } = await visitor.call('show');
      if (legal.some((word) => word.startsWith('attack:'))) break;
      await visitor.call('apply', await visitor.call('hint'));
    }
    assert.match(await mirrored(visitor, '[data-action^="attack:"] .odds >> nth=0'), /\d+% hurt/);
    await visitor.press('Menu');
    assert.match(await visitor.words(), /Share/);
  });
});

test('the keyboard goes from the gallery to an ending, and can always leave', async (t) => {
  const visitor = await visit(t, small, '');
  const { page } = visitor;
  await page.addScriptTag({ path: axe });
  const stops = [];
  for (await visitor.type('Tab'); (await focused(visitor)) === 'canvas'; await visitor.type('Tab')) {
    stops.push((await visitor.call('screen')).focus);
    assert.ok(stops.length < 60, 'Tab never leaves the canvas');
  }
  assert.ok(stops.includes('Credits') && !stops.includes(null), String(stops));
  assert.equal(await focused(visitor), 'Back to the board');
  assert.equal((await visitor.call('screen')).focus, null);
  const box = await page.locator(':focus').boundingBox();
  assert.ok(box.x + box.width <= small.viewport.width, 'the focus is in sight');
  await named(visitor, 'Credits').waitFor();
  await assertAxeContent(visitor, 'the gallery');

  await named(visitor, 'Start here').press('Enter');
  assert.match(await mirrored(visitor), /How you win/);
  await named(visitor, 'To battle').press('Enter');
  assert.match(await mirrored(visitor, '#tip'), /^Tip: Play .*starts with a card/);
  assert.equal(await focused(visitor), await visitor.call('hint'));
  await visitor.type('Enter');
  assert.ok((await visitor.call('show')).legal.includes(await focused(visitor)));
  await assertAxeContent(visitor, 'the open panel');

  await visitor.call('load', '#scenario=callinicum&seed=1&opponent=greedy');
  await named(visitor, 'To battle').press('Enter');
  await visitor.type('Enter', 'Enter');
  await named(visitor, 'Menu').press('Enter');
  assert.equal(await focused(visitor), 'Menu');
  await named(visitor, 'Resign').press('Enter');
  await named(visitor, 'Resign').press('Enter');
  await page.getByRole('heading', { name: 'Defeat' }).waitFor();
  assert.equal(await focused(visitor), 'Defeat');
  await visitor.type('Escape');
  assert.equal(await focused(visitor), 'canvas');
  assert.equal((await visitor.call('screen')).focus, 'Play again');

  await t.test('a replay is stepped and scrubbed, and tells only as far as it has got', async () => {
    await visitor.type('t');
    await named(visitor, 'Watch the replay').press('Enter');
    const slider = page.getByRole('slider', { name: 'Timeline' });
    await slider.press('End');
    assert.match(await mirrored(visitor, '[role=log]'), /resign/);
    await slider.press('Home');
    assert.match(await mirrored(visitor, '#prompt'), /Step 0 of \d/);
    const opening = await mirrored(visitor, '[role=log]');
    assert.doesNotMatch(opening, /resign/);
    await named(visitor, 'Step forward').press('Enter');
    assert.ok((await mirrored(visitor, '[role=log]')).length > opening.length);
    assert.equal(await focused(visitor), 'Step forward');
    await assertAxeContent(visitor, 'a replay');
  });

  await t.test('a saved game is removed and put back, and a bad link is read out', async () => {
    await page.evaluate("location.hash = '#'");
    await named(visitor, 'Remove Dawn').press('Enter');
    await page.locator(':focus', { hasText: /^Undo$/ }).waitFor();
    await visitor.type('Enter');
    await page.locator(':focus', { hasText: 'Dawn on the Seine' }).waitFor();
    await visitor.type('Escape');
    await page.evaluate("location.hash = '#scenario=britania'");
    await page.locator('#news', { hasText: "did you mean 'britannia'" }).waitFor();
  });

  await t.test('a turn is sent by link, and axe finds nothing in the sheets', async () => {
    await visitor.call('load', '#scenario=first-battle&seed=1&opponent=link&side=Gauls');
    await visitor.type('Enter', 't');
    assert.equal(await page.locator('[data-action]').count(), 0);
    assert.doesNotMatch(await mirrored(visitor), /The hand of the Romans/);
    const inSheet = async (label) => {
      await named(visitor, label).press('Enter');
      await assertAxeContent(visitor, label);
      await visitor.type('Escape');
      assert.equal(await focused(visitor), label);
    };
    await inSheet('Send the challenge');
    await named(visitor, 'Menu').press('Enter');
    await inSheet('Share');
    await inSheet('Open a file');
    await visitor.type('Escape');
  });

  await t.test('the coach leads the keyboard on the canvas', async () => {
    await visitor.call('load', '#scenario=first-battle&seed=1&opponent=greedy');
    await visitor.type('Enter');
    await visitor.settle();
    const card = await visitor.call('hint');
    assert.match(await visitor.words(), /Choose this with Enter/);
    await visitor.type('Enter', 'Enter');
    assert.ok((await visitor.call('record')).includes(card));
  });

  await t.test('a still page draws nothing while it is mirrored', async () => {
    await visitor.settle();
    await page.evaluate(() => {
      const { drawElements } = WebGL2RenderingContext.prototype;
      globalThis.drawn = 0;
      WebGL2RenderingContext.prototype.drawElements = function count(...given) {
        globalThis.drawn += 1;
        drawElements.apply(this, given);
      };
    });
    await page.locator('#tip', { hasText: 'Tip: Order' }).waitFor();
    await page.evaluate('new Promise(requestAnimationFrame)');
    assert.equal(await page.evaluate('drawn'), 0);
    await visitor.type('Tab');
    await page.waitForFunction('drawn > 0');
  });

  await t.test('an empire is played on the canvas by keys', async () => {
    await visitor.call('load', '#scenario=empire&seed=1');
    await visitor.type('Escape', 'Enter');
    for (let tabs = 0; (await visitor.call('screen')).focus !== 'Raise a legion'; tabs += 1) {
      assert.ok(tabs < 12, "Tab never reaches the site's tray");
      await visitor.type('Tab');
    }
    await visitor.type('Enter');
    assert.match(await visitor.call('record'), /raise:rome/);
  });

  await t.test('text at 200% is remembered, and taps still land', async () => {
    await visitor.call('load', '#scenario=first-battle&seed=1');
    await visitor.type('Escape');
    await visitor.press('Menu');
    const usual = await visitor.control('Manual');
    await named(visitor, '200%').dispatchEvent('click');
    await page.reload();
    await page.evaluate('acies.ready');
    await visitor.call('load', '#scenario=britannia&seed=1');
    await visitor.type('Enter');
    assert.doesNotMatch(await visitor.words(), /You lead/, 'Enter reaches a button out of sight');
    await visitor.call('load', '#scenario=first-battle&seed=1');
    await visitor.play(await visitor.call('hint'));
    assert.ok((await visitor.call('show')).moves > 0);
    assert.ok((await visitor.control('Menu')).height > usual.height);
    const size = await page.evaluate("getComputedStyle(document.querySelector('#position')).fontSize");
    assert.ok(parseFloat(size) >= 32, size);
  });

  await t.test('at 200% on a phone, advice closes and a long choice is in reach', async () => {
    await page.setViewportSize({ width: 390, height: 760 });
    await visitor.call('load', '#scenario=agricola&seed=1');
    await visitor.type('Enter');
    await visitor.settle();
    assert.match(await visitor.words(), /Good to know/);
    await visitor.press('Close');
    assert.doesNotMatch(await visitor.words(), /Good to know/);
    for (const action of 'send:ii send:ii send:ix send:xx attach:xx battle:xx/ordovices'.split(' '))
      await visitor.call('apply', action);
    const { moves } = await visitor.call('show');
    await visitor.play('join:ii');
    assert.equal((await visitor.call('show')).moves, moves + 1);
  });
});
