// What "Share" hands over, and the sheet that sends a turn.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { root } from '../../tools/visitor.mjs';
import { duel } from './duel.mjs';
import { hash, sheetGone, useSite } from './site.mjs';

const visit = useSite({ painted: true });
const tools = createRequire(path.join(root, 'tools/'));
const { unzipSync, strFromU8 } = tools('fflate');
const jsQR = tools('jsqr');
const { marked } = await import(pathToFileURL(tools.resolve('marked')));

const released = (name) => readFileSync(path.join(root, `tests/released/${name}.link`), 'utf8');

const title = '<b>1. *A* & %s ##x</b> [y](z) &lt; www.a.org';
const side = '<i>_R%n_##';
const oddDuel = duel()
  .replace('"A duel"', JSON.stringify(title))
  .replace('name = "Romans"', `name = "${side}"`)
  .replace('first = "Romans"', `first = "${side}"`)
  .replaceAll('Romans =', `"${side}" =`);

test('sharing', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const device = { viewport: { width: 600, height: 450 }, permissions };
  const visitor = await visit(t, device, '#scenario=first-battle&seed=1&opponent=greedy');
  const { page } = visitor;
  const sheet = page.locator('dialog');
  const press = (name) => sheet.getByRole('button', { name }).click();
  const turnTo = (name) => sheet.getByRole('tab', { name }).click();
  const link = () => sheet.getByRole('textbox', { name: 'Link' }).inputValue();
  const close = () => press('Close').then(() => sheetGone(visitor));
  const play = async (steps) => {
    for (let step = 0; step < steps; step += 1) await visitor.call('apply', await visitor.call('hint'));
  };

  async function share() {
    await visitor.call('where', await visitor.call('hint'));
    for (const label of ['To battle', 'Begin']) {
      if (await visitor.control(label)) await visitor.press(label);
    }
    await visitor.press('Menu');
    await visitor.press('Share');
    await sheet.waitFor();
  }

  async function save(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(name)]);
    return readFileSync(await download.path());
  }

  async function copied(name) {
    await press(name);
    await sheet.getByText('Copied.').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  /** A picture's size, and its pixels once it is made `across` wide. */
  const pixelsOf = (bytes, across) =>
    page.evaluate(
      async ([text, wanted]) => {
        const blob = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
        const picture = await createImageBitmap(blob);
        const { width, height } = picture;
        const size = wanted ? [wanted, wanted] : [width, height];
        const pen = new OffscreenCanvas(...size).getContext('2d', { willReadFrequently: true });
        pen.drawImage(picture, 0, 0, ...size);
        return { width, height, rgba: new Uint8Array(pen.getImageData(0, 0, ...size).data) };
      },
      [Buffer.from(bytes).toString('base64'), across],
    );

  async function scan() {
    const { width, height, rgba } = await pixelsOf(await sheet.locator('.qr').screenshot());
    return jsQR(Uint8ClampedArray.from(rgba), width, height)?.data;
  }

  async function assertMap(bytes, what) {
    const { width, rgba } = await pixelsOf(bytes, 32);
    const colours = new Set(new Uint32Array(Uint8Array.from(rgba).buffer));
    assert.ok(width >= 500 && colours.size > 300, `${what}: ${width} wide, ${colours.size} colours`);
  }

  /** What a reader sees of some HTML. */
  const outline = (html) =>
    page.evaluate((text) => {
      const { body } = new DOMParser().parseFromString(text, 'text/html');
      const all = (selector) => [...body.querySelectorAll(selector)];
      return {
        words: all('h1, h2, p').map((each) => each.textContent).filter(Boolean),
        tags: [...new Set(all(':not(article)').map((each) => each.localName))].sort(),
        links: all('a').map((each) => each.href),
        maps: all('img').map((each) => each.getAttribute('src')),
      };
    }, html);

  async function assertAccessible(when) {
    const found = await page.evaluate(async () => {
      const { violations } = await globalThis.axe.run('dialog', { resultTypes: ['violations'] });
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    assert.deepEqual(found, [], when);
  }
  await page.addScriptTag({ path: tools.resolve('axe-core/axe.min.js') });

  await t.test('the QR code holds the link, or else a fresh start', async () => {
    await play(6);
    await share();
    assert.equal(await scan(), await copied('Copy link'));
    await close();
    await visitor.call('load', released('cards-hex'));
    await share();
    assert.ok((await link()).length > 1000);
    await press('Enlarge');
    assert.equal(await scan(), `${visitor.site}#scenario=britannia`);
    await visitor.type('Escape');
    await close();
  });

  await t.test('every kind of board gives a link, a file and a map for each turn', async () => {
    const stories = {
      'odds-table': [3, /units move\. The .* attack the .* at \d/],
      governor: [4, /You give battle to the Ordovices\./],
      empire: [5, /Rome gains .*Sicily/],
      line: [2, /The Swordsmen break\./],
    };
    for (const [game, [turns, story]] of Object.entries(stories)) {
      const { hash: shared } = await visitor.call('load', released(game));
      await share();
      const given = [await link()];
      await turnTo('File');
      given.push(String(await save('Save the file')));
      await turnTo('Report');
      const files = unzipSync(await save('Save Markdown'));
      const [text, ...maps] = Object.keys(files);
      const report = await outline(marked(strFromU8(files[text])));
      assert.deepEqual(report.maps, maps, game);
      assert.equal(new Set(maps.map((name) => files[name].length)).size, turns, game);
      assert.match(report.words.join(' '), story);
      assert.equal(report.links[0], given[0], game);
      await assertMap(files[maps.at(-1)], game);
      await close();
      for (const each of given) assert.equal((await visitor.call('load', each)).hash, shared, game);
    }
  });

  await t.test('a reply follows its attack, a map fits, and Back closes the sheet', async () => {
    const { hash: shared } = await visitor.call('load', released('cards-table'));
    await share();
    await turnTo('Report');
    const preview = sheet.getByRole('document');
    await preview.waitFor();
    const turns = await preview.locator('p').allTextContents();
    const sentences = turns.map((turn) => turn.split(/(?<=\.) /));
    const replies = sentences.flat().filter((each) => /fights? back/.test(each));
    assert.ok(replies.length > 0);
    for (const reply of replies) assert.match(reply, /attack.* fights? back/);
    for (const turn of sentences) assert.deepEqual([...new Set(turn)], turn);
    const heightOf = async (part) => (await part.boundingBox()).height;
    assert.ok((await heightOf(preview.locator('img').first())) < (await heightOf(preview)));

    await page.evaluate('history.back()');
    await sheet.waitFor({ state: 'detached' });
    assert.equal(await hash(visitor), shared);
    await share();
    await close();
    await page.waitForFunction('!history.state.sheet');
    assert.equal(await hash(visitor), shared);
  });

  await t.test('odd names stay text, hands stay hidden, and keys reach every tab', async () => {
    await visitor.call('load', oddDuel);
    assert.ok((await visitor.words()).includes(title), 'on the canvas');
    assert.ok((await visitor.words()).includes(`You lead the ${side}`));
    await play(5);
    await share();
    await assertAccessible('Link');
    await visitor.type('Enter');
    await sheet.getByText('Copied.').waitFor();

    await visitor.type('Shift+Tab', 'Shift+Tab', 'ArrowRight');
    const snippet = await sheet.getByLabel('HTML to embed').inputValue();
    const named = (html) => new DOMParser().parseFromString(html, 'text/html').body.firstChild.title;
    assert.equal(await page.evaluate(named, snippet), `${title} · Acies`);
    await assertAccessible('Embed');

    await visitor.type('ArrowRight');
    await assertAccessible('Picture');
    await assertMap(await save('Save as PNG'), 'the PNG');

    await sheet.getByRole('tab', { name: 'Picture' }).press('ArrowRight');
    const html = await outline(await copied('Copy for a post'));
    assert.equal(html.words[0], title);
    assert.ok(html.words.includes(`Turn 1 · ${side}`));
    assert.doesNotMatch(html.words.join(' '), /Outflank/);
    assert.equal(html.links.length, 1, 'only the link that starts afresh');
    assert.deepEqual(html.tags.filter((tag) => !/^(a|em|h1|h2|img|p|strong)$/.test(tag)), []);
    assert.deepEqual(await outline(String(await save('Save HTML'))), html);
    assert.deepEqual(await outline(marked(await copied('Copy Markdown'))), html);
    await assertAccessible('Report');

    await sheet.getByRole('tab', { name: 'Report' }).press('End');
    await assertAccessible('File');
    await visitor.type('Escape');
    await sheet.waitFor({ state: 'detached' });
    assert.ok(await visitor.control('Share'), 'Escape closed only the sheet');
  });

  async function sendChallenge() {
    await visitor.call('load', '#scenario=first-battle&seed=1&side=Gauls&opponent=link');
    await visitor.press('To battle');
    await visitor.press('Send the challenge');
    assert.match(await sheet.textContent(), /runs on trust/);
  }

  async function assertChallenges(text) {
    const sent = await hash(visitor);
    await close();
    assert.equal((await visitor.call('load', text)).hash, sent);
    assert.match(await visitor.words(), /Play by link.*You lead the Romans/);
  }

  await t.test('a turn is sent as a link that seats the other player', async () => {
    await sendChallenge();
    await assertAccessible('Send your turn');
    await assertChallenges(await copied('Copy link'));
  });

  await t.test('the gallery says who won a finished game', async () => {
    await visitor.open('#scenario=first-battle&seed=1&side=Romans&opponent=greedy');
    const { winner } = await page.evaluate(async () => {
      const { acies } = window;
      while (!acies.show().finished) await acies.apply(await acies.hint());
      return acies.show();
    });
    await visitor.open('#');
    await visitor.press((await visitor.words()).match(/Show all \d+ games/)[0]);
    const outcome = { Romans: /Victory for the Romans/, Gauls: /Defeat by the Gauls/ }[winner];
    assert.match(await visitor.words(), outcome);
  });
});
