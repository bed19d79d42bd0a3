// A teacher's own work: drafts, backdrops, a recorded lesson and its handout.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';

import { root } from '../../tools/visitor.mjs';
import { buildSixUnits, scrollAndPress } from './editing.mjs';
import { addressed, handset, hash, laptop, sheetGone, useSite } from './site.mjs';

const visit = useSite();
const jsQR = createRequire(path.join(root, 'tools/'))('jsqr');

const oddCaption = `"Hold!" cried <b>Brennus</b> {} {0} ''' \\n & Λεωνίδας`;
const captions = ['The armies meet.', oddCaption, 'The Gauls reply.'];

/** Types into the sheet that the application has opened. */
async function answer({ page }, name, text) {
  await page.getByRole('textbox', { name }).fill(text);
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name }).waitFor({ state: 'detached' });
  await sheetGone({ page });
}

async function closeSheet(visitor) {
  await visitor.page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });
  await sheetGone(visitor);
}

async function reload({ page }) {
  await page.reload();
  await page.evaluate('acies.ready');
}

async function downloaded({ page }, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** A table's keys may be written in another order once its file has been read. */
const lines = (text) => text.split('\n').sort();

const savedFile = (visitor) => downloaded(visitor, () => visitor.press('Save as a file'));

async function sharedLink(visitor) {
  await visitor.press('Share as a link');
  const link = await visitor.page.getByRole('textbox', { name: 'Link' }).inputValue();
  const words = await visitor.page.getByRole('dialog').textContent();
  await closeSheet(visitor);
  return { fragment: new URL(link).hash, link, words };
}

async function playSome(visitor) {
  for (let move = 0; move < 3; move++) await visitor.play(await visitor.call('hint'));
}

async function endStep(visitor, caption) {
  await visitor.press('End step');
  await answer(visitor, /Caption for step/, caption);
}

/** What a picture's QR code says, drawn at so many pixels. */
async function scan(image, size) {
  const rgba = await image.evaluate((source, side) => {
    const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
    pen.drawImage(source, 0, 0, side, side);
    return new Uint8Array(pen.getImageData(0, 0, side, side).data);
  }, size);
  return jsQR(Uint8ClampedArray.from(rgba), size, size)?.data;
}

/** A picture of coloured noise, which packs badly. */
const noise = ({ page }, type, width, height) =>
  page.evaluate(
    async (made) => {
      const pen = new OffscreenCanvas(made.width, made.height).getContext('2d', { willReadFrequently: true });
      const picture = pen.createImageData(made.width, made.height);
      picture.data.forEach((_, at) => (picture.data[at] = at % 4 === 3 ? 255 : (at * at) % 251));
      pen.putImageData(picture, 0, 0);
      return new Uint8Array(await (await pen.canvas.convertToBlob(made)).arrayBuffer());
    },
    { type, width, height },
  ).then((bytes) => Buffer.from(bytes));

const drop = ({ page }, bytes, name, type) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], file.name, { type: file.type }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { bytes: typeof bytes === 'number' ? bytes : new Uint8Array(bytes), name, type },
  );

const told = ({ page }, words) =>
  page.waitForFunction((text) => window.acies.screen().text.join(' ').includes(text), words, { polling: 50 });

test('a battle from blank becomes a lesson of three steps, which opens from its link', async (t) => {
  const teacher = await visit(t, laptop, '');
  const { page } = teacher;
  await buildSixUnits(teacher);
  for (const label of ['Save', 'Record a lesson', 'Start recording', 'Draw']) await teacher.press(label);
  await addressed(teacher, /^#game=/); // A battle of one's own has no shipped one's address.
  await teacher.drag(await teacher.piece(0), await teacher.piece(3));
  await teacher.tap(await teacher.piece(4));
  await teacher.press('Done');
  await endStep(teacher, captions[0]);

  assert.equal(await teacher.control('Share'), undefined, "the game's link would lack the steps");
  await teacher.press('Add a question');
  await answer(teacher, 'Question for the class', 'Who should <i>strike</i> first?');
  await answer(teacher, 'Answer', 'The Romans.');
  await teacher.press('Keep this view');
  await playSome(teacher);
  await endStep(teacher, 'To be reworded');
  const afterTwo = await hash(teacher);
  await teacher.type('z');
  assert.equal(await hash(teacher), afterTwo, 'Undo stops at the end of a step');
  for (const label of ['Change step 2', 'Caption']) await teacher.press(label);
  await answer(teacher, 'Caption', captions[1]);
  await teacher.press('Close');

  await playSome(teacher);
  await endStep(teacher, 'To be dropped');
  for (const label of ['Change step 3', 'Drop this step', 'Drop it']) await teacher.press(label);
  assert.equal(await hash(teacher), afterTwo);

  await playSome(teacher);
  const unfinished = await hash(teacher);
  await reload(teacher);
  assert.match(await teacher.words(), /Recording step 3/);
  assert.equal(await hash(teacher), unfinished, 'moves of the open step outlast a reload');
  await endStep(teacher, captions[2]);
  const atEnd = await hash(teacher);

  for (const label of ['Finish the lesson', 'Title']) await teacher.press(label);
  await page.getByRole('textbox', { name: 'Title' }).fill('x'.repeat(63));
  await page.keyboard.press('Enter');
  await page.getByText('Too long by 3.').waitFor();
  await answer(teacher, 'Title', 'Écoutez: <Allia>');
  const file = await savedFile(teacher);
  assert.equal(file.name, 'écoutez-allia.toml');
  for (const part of [/^arrows = \[/m, /^rings = \[/m, /^view = "/m]) assert.match(file.text, part);
  const { fragment, link } = await sharedLink(teacher);

  await t.test('its link, in a clean profile', async (sub) => {
    const pupil = await visit(sub, handset, fragment);
    assert.match(await pupil.words(), /Écoutez: <Allia>/);
    assert.equal(await pupil.page.evaluate(() => Object.keys(localStorage).join().includes('draft')), false);
    let seen = '';
    for (let turn = 0; turn < 10 && !seen.includes(captions[2]); turn++) {
      await pupil.type('PageDown');
      await pupil.settle();
      seen += await pupil.words();
    }
    for (const words of [...captions, 'Who should <i>strike</i> first?']) assert.ok(seen.includes(words), words);
    assert.equal(await hash(pupil), atEnd);
  });

  await t.test('its handout', async () => {
    await teacher.press('Handout');
    const paper = page.getByRole('document', { name: 'The handout' });
    await paper.getByText(oddCaption).waitFor();
    assert.equal(await paper.locator('b, p i:not(:empty)').count(), 0);
    assert.equal(await paper.locator('img.plate').count(), 3);
    assert.equal(await scan(paper.getByAltText('QR code'), 1100), link);
    await closeSheet(teacher);
  });

  await t.test('its preview leads back to the recording, which is no saved game', async () => {
    await teacher.press('Preview');
    await teacher.type('PageDown');
    await told(teacher, captions[0]);
    await teacher.press('Back to the recording');
    await teacher.press('Close');
    assert.match(await teacher.words(), /Recording step 4/);
    assert.equal(await page.evaluate(() => Object.keys(localStorage).join().includes('acies.game.')), false);
  });

  await t.test('its file opens in the recorder again, and Shift Escape leaves the editor', async () => {
    await teacher.press('Menu');
    await teacher.press('Edit this position');
    await teacher.type('Shift+Escape');
    assert.match(await teacher.words(), /Recording step 4/);
    await teacher.press('Menu');
    await teacher.press('Edit this position');
    await drop(teacher, Buffer.from(file.text.replace(captions[0], 'From the file')), 'a.toml', '');
    await told(teacher, 'From the file');
    assert.match(await teacher.words(), /Recording step 4/);
  });
});

test('a draft is kept at once, with a backdrop that travels in its file alone', async (t) => {
  const teacher = await visit(t, laptop, '');
  const { page } = teacher;
  const at = await buildSixUnits(teacher);
  const png = await noise(teacher, 'image/png', 64, 48);
  const fileNow = async () => {
    await teacher.press('Save');
    const { text } = await savedFile(teacher);
    await teacher.press('Close');
    return text;
  };

  await t.test('a name with too many bytes is kept, to be cut down', async () => {
    for (const label of ['Battle', 'Words']) await teacher.press(label);
    const { controls } = await teacher.call('screen');
    await teacher.tap(controls.find(({ label }) => label.startsWith('Title')));
    await page.getByRole('textbox').fill('λ'.repeat(45));
    await page.keyboard.press('Enter');
    await page.getByText('Too long by 5.').waitFor();
    assert.equal(await page.getByRole('textbox').inputValue(), 'λ'.repeat(45));
    await answer(teacher, 'Title', 'Allia');
    await teacher.press('Close');
  });

  await t.test('bad and huge pictures are refused, and change nothing', async () => {
    const before = await fileNow();
    const vast = Buffer.from(png);
    [16, 20].forEach((place) => vast.writeUInt32BE(9000, place));
    for (const [bytes, cause] of [
      [png.subarray(0, 200), /damaged or cut short/],
      [vast, /9000 by 9000 pixels: the limit is 25 million/],
      [Buffer.from('GIF89a and so on'), /must be a PNG or a JPEG/],
      [9 << 20, /over 8 MB/],
    ]) {
      await drop(teacher, bytes, 'map.png', 'image/png');
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
      await closeSheet(teacher);
    }
    assert.equal(await fileNow(), before);
  });

  await t.test('a large JPEG is made small enough', async () => {
    const jpeg = await noise(teacher, 'image/jpeg', 2100, 500);
    assert.ok(jpeg.length > 600 << 10);
    await drop(teacher, jpeg, 'photograph.jpg', 'image/jpeg');
    await told(teacher, 'is now the backdrop');
    const [, letters] = (await fileNow()).match(/picture = "data:image\/jpeg;base64,(.*)"/);
    assert.ok(letters.length > 10_000 && letters.length < 410 << 10, `${letters.length}`);
    await scrollAndPress(teacher, 'Remove it', 'Ground');
    assert.doesNotMatch(await fileNow(), /backdrop/);
  });

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    scrollAndPress(teacher, 'Choose a picture', 'Ground'),
  ]);
  await chooser.setFiles({ name: 'map.png', mimeType: 'image/png', buffer: png });
  await told(teacher, 'is now the backdrop');
  await scrollAndPress(teacher, 'Stronger', 'Ground');
  const text = await fileNow();
  assert.ok(text.includes(`strength = 60\npicture = "data:image/png;base64,${png.toString('base64')}"`));

  await reload(teacher);
  assert.deepEqual(lines(await fileNow()), lines(text), 'a reload comes back to the editor');

  await teacher.press('Save');
  const { fragment, words } = await sharedLink(teacher);
  assert.match(words, /picture stays behind/);
  await teacher.press('Close');
  const friend = await visit(t, laptop, fragment);
  assert.equal((await friend.call('screen')).pieces.length, 6);
  assert.doesNotMatch(await friend.call('record'), /base64/);

  await friend.call('load', text);
  for (const label of ['To battle', 'Share']) await friend.press(label);
  await friend.page.getByText(/picture stays behind/).waitFor();
  assert.doesNotMatch(await friend.call('record'), /base64/);

  await t.test('a full store is told of, and a reload still finds the draft', async () => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    });
    await teacher.tap(at(0.32, 0.24));
    await page.getByText('Draft not saved: storage is full.').waitFor();
    const rescued = await downloaded(teacher, () => page.getByRole('button', { name: 'Download' }).click());
    assert.notEqual(rescued.text, text);
    await reload(teacher);
    assert.deepEqual(lines(await fileNow()), lines(rescued.text));
  });

  await t.test('it is listed, to delete or to open, and its file opens in the editor', async () => {
    const kept = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft')).length);
    const [, title] = text.match(/^title = "(.*)"/m);
    await teacher.press('Leave the editor');
    await scrollAndPress(teacher, 'Make your own');
    await teacher.press(`Delete ${title}`);
    assert.equal(await kept(), 0);
    await teacher.press('Undo');
    await teacher.press(`Open ${title}`);
    assert.match(await fileNow(), /base64/);
    await drop(teacher, Buffer.from(text.replace(title, 'From a file')), 'mine.toml', '');
    await told(teacher, 'From a file');
    assert.deepEqual(lines(await fileNow()), lines(text.replace(title, 'From a file')));
    assert.equal(await kept(), 1);
  });
});

test('released drafts open where their author left them', async (t) => {
  const stored = JSON.parse(readFileSync(path.join(root, 'tests/released/drafts.json'), 'utf8'));
  for (const [key, text] of Object.entries(stored)) {
    const teacher = await visit(t, laptop);
    await teacher.page.addInitScript((entry) => Object.assign(localStorage, entry), { [key]: text });
    await teacher.open();
    await scrollAndPress(teacher, 'Make your own');
    await teacher.press('Open A new battle');
    if (JSON.parse(text).kind === 'lesson') {
      assert.match(await teacher.words(), /Recording step 4.*The Gauls reply/);
      assert.equal(await hash(teacher), '22bbc770f5ca66b7');
    } else {
      await teacher.press('Save');
      assert.deepEqual(lines((await savedFile(teacher)).text), lines(JSON.parse(text).text));
    }
  }
});

test("a shipped lesson's handout has its maps, its questions and its QR code", async (t) => {
  const teacher = await visit(t, { viewport: { width: 500, height: 420 }, painted: true }, '#lesson=mons-graupius&step=1');
  const { page } = teacher;
  await teacher.press('Menu');
  await scrollAndPress(teacher, 'Print a handout');
  const paper = page.getByRole('document', { name: 'The handout' });
  await paper.waitFor();
  const shades = await paper.locator('img.plate').evaluateAll((maps) =>
    Promise.all(
      maps.map(async (map) => {
        await map.decode();
        const pen = new OffscreenCanvas(48, 32).getContext('2d', { willReadFrequently: true });
        pen.drawImage(map, 0, 0, 48, 32);
        return new Set(new Uint32Array(pen.getImageData(0, 0, 48, 32).data.buffer)).size;
      }),
    ),
  );
  assert.equal(shades.length, 4);
  assert.ok(shades.every((count) => count > 60), `${shades}`);
  assert.equal(await scan(paper.getByAltText('QR code'), 400), `${teacher.site}#lesson=mons-graupius`);
  const questions = await paper.locator('ol > li').count();
  assert.ok(questions >= 2);
  assert.equal(await paper.locator('ol > li:has(.rule)').count(), questions);
  await paper.getByText(/Tacitus/).first().waitFor();

  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, format);
  }
  await page.getByLabel('With the answers').check();
  const { text } = await downloaded(teacher, () => page.getByRole('button', { name: 'Save as a file' }).click());
  assert.equal(text.match(/src="data:image\/jpeg/g).length, 4);
  assert.match(text, /class="answer"/);
  assert.doesNotMatch(text, /<script|src="http/);
});
