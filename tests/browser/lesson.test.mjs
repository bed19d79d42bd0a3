// Lessons: their story, question, challenge and closing pages, and the ways in.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { acies, addressed, handset, hash, laptop, useSite } from './site.mjs';

const visit = useSite();

const hashAfter = (step) => JSON.parse(acies('show', `#lesson=cannae&step=${step}`, '--json')).hash;
const savedGames = ({ page }) =>
  page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('acies.game'))");

/** Does `deed` until the screen says those words. */
async function until(visitor, words, deed) {
  for (let tries = 0; !words.test(await visitor.words()); tries += 1) {
    assert.ok(tries < 60, `${words} never comes in: ${await visitor.words()}`);
    await deed();
  }
}

/** A lesson on the first battle, with whatever else is given. */
const ownLesson = (more = '') => `format = 1
lesson = "own"
title = "My {own} <lesson>"
scenario = "first-battle"
[[step]]
caption = "They wait."
[[step]]
question = { text = "Who moves first?", answer = "Rome does." }
caption = "They still wait."
${more}`;

test('a lesson runs forward and back from the gallery, and asks before it tells', async (t) => {
  const visitor = await visit(t, laptop, '');
  await visitor.press('Lessons');
  await visitor.page.waitForFunction("acies.screen().text.includes('Double envelopment')");
  await until(visitor, /Double envelopment/, () => visitor.type('PageDown'));
  await visitor.press('Lesson: Cannae');
  await addressed(visitor, /^#lesson=cannae$/);
  await visitor.press('Begin');
  assert.match(await visitor.words(), /Step 1 of/);

  await visitor.press('Next');
  await visitor.settle();
  assert.match(await visitor.words(), /Step 2 of.*chosen.*Real dice do as much \d+%/);
  await addressed(visitor, /^#lesson=cannae&step=2$/);
  assert.equal(await hash(visitor), hashAfter(2));
  await assert.rejects(visitor.call('apply', await visitor.call('hint')), /lesson's story/);
  await visitor.type('Escape');
  await visitor.press('Back');
  assert.match(await visitor.words(), /Step 1 of/);
  assert.equal(await hash(visitor), hashAfter(1));

  await until(visitor, /What do you think/, () => visitor.press('Next'));
  await visitor.settle();
  const step = Number((await addressed(visitor, /step=/)).split('step=')[1]);
  assert.equal(await hash(visitor), hashAfter(step), 'the moves that answer it are not yet made');
  await visitor.press('Back to guard the camp');
  assert.match(await visitor.words(), /Not quite.*Against both sides/);
  await visitor.type('ArrowLeft');
  await visitor.press('Against both sides of the legions');
  assert.match(await visitor.words(), /Yes!/);
  await visitor.press('See what happens');
  await visitor.page.reload();
  assert.match(await visitor.words(), /The decisive moment/);
  assert.equal(await hash(visitor), hashAfter(step + 1));

  await visitor.press('Share');
  const link = await visitor.page.getByRole('textbox', { name: 'Link' }).inputValue();
  assert.equal(link, `${visitor.site}#lesson=cannae`);
  assert.deepEqual(await savedGames(visitor), []);
});

test('Page Down alone goes through a whole lesson, and on to the free game', async (t) => {
  const visitor = await visit(t, { viewport: { width: 720, height: 400 } }, '#lesson=mons-graupius');
  let seen = '';
  await until(visitor, /Start again/, async () => {
    await visitor.type('PageDown');
    seen += await visitor.words();
  });
  assert.match(seen, /What do you think.*The answer.*Now you try.*won \d+ of 1,000.*historians disagree/);
  await visitor.press('Play the whole battle');
  assert.match(await visitor.words(), /How you win/);
  await addressed(visitor, /^#scenario=/);
  await visitor.page.goBack();
  await visitor.page.waitForFunction("acies.screen().text.includes('To talk about')");
});

test("a lesson's challenge is played by taps to its verdict", async (t) => {
  const visitor = await visit(t, handset, '#lesson=watling-street');
  await until(visitor, /Now you try/, () => visitor.type('ArrowRight'));
  const start = await hash(visitor);
  await visitor.press('Try it');
  await visitor.type('PageDown');
  assert.match(await visitor.words(), /Your goal/);
  assert.equal(await visitor.control('Undo'), undefined, 'Undo stops where the story did');
  await until(visitor, /Goal (met|missed)/, async () => visitor.play(await visitor.call('hint')));
  await visitor.type('PageUp');
  assert.equal(await hash(visitor), start);
  assert.deepEqual(await savedGames(visitor), []);
});

test("the ending of a challenge's battle offers no way that would lose the lesson", async (t) => {
  const visitor = await visit(t, laptop, '');
  await visitor.call('load', ownLesson('[challenge]\ntext = "Go."\nwin = true'));
  await until(visitor, /Now you try/, () => visitor.type('PageDown'));
  await visitor.press('Try it');
  while (!(await visitor.call('show')).finished) await visitor.call('apply', await visitor.call('hint'));
  await visitor.settle();
  await visitor.press('See the field');
  await visitor.press('See the result');
  assert.doesNotMatch(await visitor.words(), /Play again|Swap sides|Turning points/);
  await visitor.press('See the field');
  await visitor.settle();
  await addressed(visitor, /^#lesson_file=/);
});

test("a teacher's own lesson needs only a title and steps, and travels as a link", async (t) => {
  const visitor = await visit(t, laptop, '');
  await assert.rejects(visitor.call('load', ownLesson('moves = "fly"')), /10.*fly/);
  await visitor.call('load', ownLesson());
  await visitor.type('PageDown', 'PageDown');
  assert.match(await visitor.words(), /Who moves first/);
  assert.doesNotMatch(await visitor.words(), /Rome does/);
  await visitor.type('PageDown', 'PageDown');
  const address = await addressed(visitor, /^#lesson_file=.*&step=2$/);

  const pupil = await visit(t, handset, address);
  assert.match(await pupil.words(), /They still wait/);
  assert.equal(await pupil.page.title(), 'My {own} <lesson> · Acies');
  await pupil.press('Next');
  await pupil.press('Done');
  await addressed(pupil, /^$/);

  await pupil.open('#lesson=canae');
  await pupil.page.waitForFunction("/no lesson 'canae'.*cannae/.test(acies.screen().text.join(' '))");
});

test('the rules give the verdict: a goal that is met, and one that is missed', async (t) => {
  const visitor = await visit(t, laptop, '');
  for (const [bound, verdict] of [['least = 1', /You did it/], ['most = 0', /Not this time.*Hold it/]]) {
    const challenge = `[challenge]\ntext = "Go."\ntip = "Hold it."\nturns = 1\n[[challenge.need]]
label = "Cards played"\nevent = "card"\nside = "Romans"\n${bound}`;
    await visitor.call('load', ownLesson(challenge));
    await until(visitor, /Now you try/, () => visitor.type('PageDown'));
    await visitor.press('Try it');
    assert.match(await visitor.words(), /Cards played: 0/);
    await visitor.play(await visitor.call('hint'));
    assert.match(await visitor.words(), verdict);
    const { seed } = await visitor.call('show');
    await visitor.press('Try again');
    assert.notEqual((await visitor.call('show')).seed, seed);
    assert.match(await visitor.words(), /Cards played: 0/);
    await visitor.play(await visitor.call('hint'));
    await visitor.press('Go on');
    assert.match(await visitor.words(), /What next/);
  }
});
