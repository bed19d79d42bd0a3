// What a player sees and can do during a battle.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { duel, reachFight } from './duel.mjs';
import { handset, hash, laptop, natively, useSite } from './site.mjs';

const visit = useSite();

const lastPoint = async (visitor, action) => (await visitor.call('where', action)).at(-1);

test('a first tap shows the exact odds, and only a second attacks', async (t) => {
  const visitor = await visit(t, handset, '#opponent=human');
  await reachFight(visitor);
  const before = await hash(visitor);
  const [target] = await visitor.call('where', 'attack:E4');
  await visitor.tap(target);
  assert.equal(await hash(visitor), before);

  const { outcomes } = natively('odds', await visitor.call('record'), 'attack:E4');
  const destroyed = outcomes
    .filter(({ text }) => /^[^;]*destroyed/.test(text))
    .reduce((sum, { probability }) => sum + probability, 0);
  const words = await visitor.words();
  assert.match(words, new RegExp(`5 dice.* ${Math.round(100 * destroyed)}% destroyed`));
  assert.match(words, /Your risk.*If they evade.*Assumes/);

  await visitor.tap(target);
  assert.equal((await visitor.call('show')).to_act, 'Gauls');
});

test('the mouse previews odds by pointing', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await reachFight(visitor);
  const [{ x, y }] = await visitor.call('where', 'attack:E4');
  assert.doesNotMatch(await visitor.words(), /Your risk/);
  await visitor.page.mouse.move(x, y);
  assert.match(await visitor.words(), /Your risk/);
});

test('undo is free until dice are seen, and then asks first', async (t) => {
  const visitor = await visit(t, handset, '#opponent=greedy');
  await reachFight(visitor);
  const before = await hash(visitor);
  await visitor.press('Undo');
  assert.notEqual(await hash(visitor), before);
  await visitor.play('done');
  assert.equal((await visitor.call('show')).taken_back, false);

  await visitor.play('attack:E4');
  const after = await hash(visitor);
  await visitor.press('Skip');
  await visitor.press('Undo');
  assert.equal(await hash(visitor), after);
  await visitor.press('Take back');
  const state = await visitor.call('show');
  assert.deepEqual([state.hash, state.taken_back], [before, true]);
});

test('a late click on Skip finds no other button in its place', async (t) => {
  const visitor = await visit(t, { ...laptop, reducedMotion: 'no-preference' }, '#scenario=first-battle&seed=1');
  await visitor.press('To battle');
  while ((await visitor.call('show')).position.turn === 1) await visitor.call('apply', await visitor.call('hint'));
  const skip = await visitor.control('Skip');
  await visitor.tap(skip);
  await visitor.settle();
  const { controls } = await visitor.call('screen');
  assert.ok(controls.some(({ label }) => label === 'Undo'));
  const overlaps = ({ x, y, width }) => y === skip.y && Math.abs(x - skip.x) < (width + skip.width) / 2;
  assert.deepEqual(controls.filter(overlaps), []);
});

test('a run of clicks on Skip never gives up the next turn', async (t) => {
  const visitor = await visit(t, { ...laptop, reducedMotion: 'no-preference' }, '#scenario=callinicum&seed=2');
  await visitor.press('To battle');
  while (!(await visitor.control('Skip'))) await visitor.call('apply', await visitor.call('hint'));
  // The page's clock is held, so that a busy machine cannot come between the clicks.
  const [before, after] = await visitor.page.evaluate(async ({ x, y }) => {
    const { acies } = window;
    const canvas = document.querySelector('canvas');
    const click = () => {
      for (const type of ['pointerdown', 'pointerup']) {
        const at = { clientX: x, clientY: y, pointerId: 1, pointerType: 'mouse', bubbles: true };
        canvas.dispatchEvent(new PointerEvent(type, at));
      }
    };
    const offered = (wanted) => acies.screen().controls.some(({ label }) => label === wanted);
    const now = performance.now();
    performance.now = () => now;
    while (!offered('Done moving')) {
      if (offered('Skip')) click();
      else acies.apply(acies.hint());
      await new Promise((resume) => setTimeout(resume, 20));
    }
    const hashes = [acies.show().hash];
    for (let clicks = 0; clicks < 4; ++clicks) click();
    hashes.push(acies.show().hash);
    performance.now = () => now + 1000;
    click();
    return hashes;
  }, await visitor.control('Skip'));
  assert.equal(after, before);
  assert.notEqual(await hash(visitor), before);
});

test('"Why?" gives the sum behind the dice, and opens its rule in the manual', async (t) => {
  const visitor = await visit(t, handset, '#opponent=human');
  await reachFight(visitor);
  await visitor.play('attack:E4');
  await visitor.play('stand');
  await visitor.press('Skip');
  await visitor.press('Log');
  const { controls } = await visitor.call('screen');
  await visitor.tap(controls.find(({ label }) => label === 'Why?'));
  assert.match(await visitor.words(), /5 for heavy foot/);

  await visitor.press('Open the rule in the manual');
  const log = natively('replay', await visitor.call('record'));
  const [rule] = log.find(({ text }) => / attack/.test(text)).rules;
  assert.match(await visitor.words(), new RegExp(`${rule} `));
  await visitor.press('Close');
  assert.match(await visitor.words(), /5 for heavy foot/);
});

test('a curtain hides each hand until its owner lifts it', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=human');
  await visitor.call('load', duel());
  await visitor.press('To battle');
  assert.doesNotMatch(await visitor.words(), /Outflank|Rally/);
  await visitor.press('Show my cards');
  assert.match(await visitor.words(), /Outflank/);

  for (const action of ['play:two-centre', 'done', 'done']) await visitor.play(action);
  assert.match(await visitor.words(), /Pass the screen to the Gauls/);
  assert.doesNotMatch(await visitor.words(), /Outflank|Rally/);
  await visitor.press('Show my cards');
  assert.match(await visitor.words(), /Rally/);
  assert.doesNotMatch(await visitor.words(), /Outflank/);
});

test("a defender's screen is the same whatever is in the hand", async (t) => {
  const visitor = await visit(t, laptop, '#opponent=human');
  const screens = [];
  for (const card of ['rally', 'strike-first']) {
    await reachFight(visitor, ['two-left', card]);
    await visitor.play('attack:E4');
    await visitor.settle();
    screens.push(await visitor.call('screen'));
  }
  assert.deepEqual(screens[0], screens[1]);
  await visitor.play('strike-first');
  assert.match(await visitor.call('record'), /\sstrike-first/);
});

test('a standing answer is given without asking, and can be forgotten', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  const playUntilAsked = () =>
    visitor.page.evaluate(() => {
      const asked = ({ legal }) => legal.includes('evade') && !legal.includes('strike-first');
      let state = window.acies.show();
      while (!state.finished && !asked(state)) state = window.acies.apply(window.acies.hint());
      return asked(state);
    });
  const evasions = async () => (await visitor.call('record')).split(/\sevade\s/).length - 1;

  // Not every game brings the question up twice.
  for (let seed = 1, unasked = 0; unasked === 0; seed += 1) {
    assert.ok(seed <= 20, 'no evasion was ever made without asking');
    await visitor.open(`#scenario=britannia&side=Britons&seed=${seed}&opponent=greedy`);
    if (!(await playUntilAsked())) continue;
    await visitor.call('where', 'evade');
    await visitor.press("Don't ask again");
    await visitor.press('Evade');
    const before = await evasions();
    assert.equal(await playUntilAsked(), false);
    unasked = (await evasions()) - before;
  }

  if (await visitor.control('Skip')) await visitor.press('Skip');
  await visitor.press('See the field');
  await visitor.press('Menu');
  await visitor.type('PageDown');
  await visitor.press('Always evade (tap to forget)');
  assert.match(await visitor.words(), /None yet/);
});

test('an ordered unit can be dragged to a hex', async (t) => {
  const visitor = await visit(t, handset, '#opponent=greedy');
  await visitor.call('load', duel());
  await visitor.play('play:two-centre');
  await visitor.play('select:E5');
  const move = (await visitor.call('show')).legal.find((word) => word.startsWith('move:'));
  await visitor.settle();
  const to = await lastPoint(visitor, move);
  await visitor.press('Undo');
  await visitor.settle();
  await visitor.drag(await lastPoint(visitor, 'select:E5'), to);
  assert.match(await visitor.call('record'), new RegExp(`select:E5\\s+${move}`));
});

test('picking up another unit, or putting one down, costs nothing', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await visitor.call('load', duel());
  await visitor.play('play:two-centre');
  const start = await hash(visitor);
  const other = await lastPoint(visitor, 'select:E7');
  await visitor.play('select:E5');
  await visitor.tap(other);
  const { moves, position } = await visitor.call('show');
  assert.deepEqual([moves, position.pieces.find(({ selected }) => selected).at], [2, 'E7']);
  await visitor.tap(other);
  assert.equal(await hash(visitor), start);
});

test('a tap on something unlit says what it is and why not', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await reachFight(visitor);
  const [enemy] = await visitor.call('where', 'attack:E4');
  await visitor.press('Undo');
  const before = await hash(visitor);
  await visitor.tap(enemy);
  assert.match(await visitor.words(), /[Jj]avelinmen Light foot.*Why\?/);
  assert.equal(await hash(visitor), before);
});

test('two fingers zoom the map, one drags it, and neither makes a move', async (t) => {
  const visitor = await visit(t, handset, '#opponent=greedy');
  await visitor.call('load', duel());
  await visitor.play('play:two-centre');
  const before = await hash(visitor);
  const touches = await visitor.page.context().newCDPSession(visitor.page);
  const stroke = async (...frames) => {
    for (const [at, touchPoints] of frames.entries()) {
      const type = at ? 'touchMove' : 'touchStart';
      await touches.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const spacing = async () =>
    (await lastPoint(visitor, 'select:E7')).y - (await lastPoint(visitor, 'select:E5')).y;

  const close = await spacing();
  const { x, y } = await lastPoint(visitor, 'select:E5');
  const ground = x - close / 1.5;
  await stroke(...[0, 20, 40].map((by) => [{ x: ground - by, y }]));
  assert.equal(Math.round((await lastPoint(visitor, 'select:E5')).x - x), -40);

  const apart = (by) => [{ id: 0, x: x - by, y }, { id: 1, x: x + by, y }];
  await stroke(apart(60), apart(75), apart(90));
  assert.equal(((await spacing()) / close).toFixed(1), '1.5');
  assert.equal(await hash(visitor), before);
});

test('a shared link opens the same game, in the same seat', async (t) => {
  const device = { ...laptop, permissions: ['clipboard-read', 'clipboard-write'] };
  const visitor = await visit(t, device, '#scenario=first-battle&side=Gauls');
  await visitor.press('To battle');
  await visitor.press('Share');
  await visitor.page.getByRole('button', { name: 'Copy link' }).click();
  await visitor.page.getByText('Copied.').waitFor();
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());

  const friend = await visit(t, laptop, new URL(link).hash);
  assert.equal(await hash(friend), await hash(visitor));
  assert.match(await friend.words(), /You lead the Gauls/);
});

test('no hand shows behind the opening card, where sides can still be changed', async (t) => {
  const visitor = await visit(t, laptop, '#opponent=greedy');
  await visitor.call('load', duel());
  assert.doesNotMatch(await visitor.words(), /Outflank/);
  await visitor.press('To battle');
  assert.match(await visitor.words(), /Outflank/);
});

test('giving up an attack takes a second tap, and a third lifts no curtain', async (t) => {
  const visitor = await visit(t, handset, '#opponent=human');
  await reachFight(visitor);
  const before = await hash(visitor);
  const button = await visitor.control('End turn');
  await visitor.tap(button);
  assert.equal(await hash(visitor), before);
  assert.match(await visitor.words(), /You can still attack/);

  await visitor.tap(button);
  await visitor.tap(button);
  assert.equal((await visitor.call('show')).to_act, 'Gauls');
  assert.ok(await visitor.control('Show my cards'));
});

test('a double tap on a card does not end the turn', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=3&opponent=greedy');
  const points = await visitor.call('where', 'play:three-centre');
  for (const point of [...points, points.at(-1)]) await visitor.tap(point);
  assert.match(await visitor.words(), /You can still move/);
  assert.doesNotMatch(await visitor.call('record'), /\sdone\s/);
  await visitor.tap(points.at(-1));
  assert.match(await visitor.call('record'), /\sdone\s/);
});

test('"Done ordering" takes one tap, though orders are left', async (t) => {
  const visitor = await visit(t, handset, '#scenario=britannia&side=Britons&seed=1&opponent=greedy');
  await visitor.page.evaluate(() => {
    const ordering = ({ legal }) => legal.some((word) => word.startsWith('order:'));
    let state = window.acies.show();
    while (!ordering(state) || !state.position.pieces.some(({ ordered }) => ordered)) {
      state = window.acies.apply(window.acies.hint());
    }
  });
  await visitor.call('where', 'done');
  if (await visitor.control('To battle')) await visitor.press('To battle');
  const before = await hash(visitor);
  await visitor.press('Done ordering');
  assert.notEqual(await hash(visitor), before);
});

test('a unit that has won its hex is offered a button to advance', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=1&opponent=greedy');
  await visitor.page.evaluate(() => {
    let state = window.acies.show();
    while (!state.legal.includes('advance')) state = window.acies.apply(window.acies.hint());
  });
  await visitor.call('where', 'advance');
  const { moves } = await visitor.call('show');
  if (await visitor.control('To battle')) await visitor.press('To battle');
  await visitor.press('Advance');
  assert.ok((await visitor.call('show')).moves > moves);
  assert.match(await visitor.call('record'), /\sadvance\s/);
});

test('"Fight for me" makes both attacks, and stops to ask about an advance', async (t) => {
  const visitor = await visit(t, handset, '#scenario=first-battle&seed=2&opponent=greedy');
  await visitor.press('To battle');
  await visitor.page.evaluate(() => {
    const { acies } = window;
    const offered = () => acies.screen().controls.some(({ label }) => label === 'Fight for me');
    while (!offered()) acies.where(acies.apply(acies.hint()).legal[0]);
  });
  await visitor.press('Fight for me');
  assert.equal((await visitor.call('record')).match(/\sattack:/g).length, 2);
  assert.ok((await visitor.call('show')).legal.includes('advance'));
});
