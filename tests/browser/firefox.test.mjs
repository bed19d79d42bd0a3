// The site in Firefox: on a desktop, at a phone's size, and framed in someone else's post.

import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, test } from 'node:test';

import { serve } from '../../tools/serve.mjs';
import { root, Visitor } from '../../tools/visitor.mjs';
import { frameOf, servePost } from './blog.mjs';
import { openFirefox } from './firefox.mjs';
import { handset, hash, laptop, natively } from './site.mjs';

let firefox, server;
before(async () => {
  firefox = await openFirefox();
  server = await serve(process.env.ACIES_SITE ?? path.join(root, 'build/site'));
});
after(() => Promise.all([firefox?.close(), server?.close()]));

async function visit(t, { viewport, hasTouch }, Kind = Visitor) {
  const page = await firefox.newPage();
  await page.setViewport(viewport);
  page.setDefaultTimeout(120_000);
  const visitor = new Kind(page, server.url, Boolean(hasTouch));
  t.after(() => page.close());
  t.after(() => assert.deepEqual(visitor.errors, []));
  return visitor;
}

/** Taps out a few actions, and checks that the command makes the same of the record. */
async function playAWhile(visitor, count) {
  for (let made = 0; made < count; made += 1) {
    const action = await visitor.call('hint');
    const { moves } = await visitor.call('show');
    await visitor.play(action);
    assert.ok((await visitor.call('show')).moves > moves, `${action} was not played`);
  }
  await visitor.call('hint');
  assert.equal(natively('show', await visitor.call('record')).hash, await hash(visitor));
}

/** A blank canvas packs into a small part of what a painted map takes. */
async function assertPainted({ page }, area) {
  await page.evaluate('new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))');
  const { length } = await page.screenshot();
  assert.ok(length > area / 4, `${area} pixels in only ${length} bytes`);
}

const scenarios = ['britannia', 'trebbia', 'callinicum', 'brigantes', 'agricola', 'justinian'];

for (const [name, device] of Object.entries({ desktop: laptop, phone: handset })) {
  test(`every system is drawn and played at ${name} size, and a reload resumes`, async (t) => {
    const visitor = await visit(t, device);
    await visitor.open();
    for (const scenario of scenarios) {
      await visitor.call('load', `#scenario=${scenario}&seed=5`);
      await playAWhile(visitor, 4);
      await assertPainted(visitor, device.viewport.width * device.viewport.height);
    }
    const left = await hash(visitor);
    await visitor.page.reload();
    await visitor.page.evaluate('acies.ready');
    assert.equal(await hash(visitor), left);
  });
}

class Reader extends Visitor {
  call(name, argument) {
    const call = `acies.ready.then(() => acies.${name}(${JSON.stringify(argument) ?? ''}))`;
    return this.page.frames()[1].evaluate(call);
  }

  tap({ x, y }) {
    return super.tap({ x: x + 10, y: y + 100 });
  }
}

test('a frame leaves the post its keys and its wheel, and then plays against normal', async (t) => {
  const reader = await visit(t, { viewport: { width: 640, height: 600 } }, Reader);
  const post = await servePost(frameOf(`${server.url}#scenario=britannia&opponent=normal&embed=1`));
  t.after(post.close);
  const { page } = reader;
  await page.goto(post.url);
  await page.frames()[1].waitForFunction('window.acies');
  await reader.call('show');
  assert.equal(await page.evaluate('document.activeElement.id'), 'comment');

  await page.mouse.move(300, 300);
  await page.mouse.wheel({ deltaY: 60 });
  await page.waitForFunction('scrollY >= 50');
  await page.evaluate('scrollTo(0, 0)');

  await reader.tap({ x: 5, y: 200 });
  await playAWhile(reader, 16);
  assert.ok((await reader.call('show')).moves > 16, 'the computer has not moved');
  await assertPainted(reader, 600 * 450);

  const left = await hash(reader);
  await page.reload();
  await page.frames()[1].waitForFunction('window.acies');
  assert.equal(await hash(reader), left);
});
