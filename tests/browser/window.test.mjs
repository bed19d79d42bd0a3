// The same application in a native window, under Xvfb where there is no display.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { acies, native, scratch, useSite } from './site.mjs';

const visit = useSite();
const program = path.join(native, 'acies-gui');
const display = process.platform === 'linux' ? ['xvfb-run', '--auto-servernum'] : [];

function run(command, ...words) {
  return spawnSync(command, words, { encoding: 'utf8' });
}

/** A picture's size, and the shares of it that are sea, grass and Roman red. */
function survey(page, file) {
  return page.evaluate(async (bytes) => {
    const response = await fetch(`data:image/png;base64,${bytes}`);
    const picture = await createImageBitmap(await response.blob());
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const share = (wanted) => {
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += wanted(...data.subarray(at, at + 3));
      return count / (width * height);
    };
    return {
      size: [width, height],
      sea: share((red, green, blue) => blue > red + 40 && green > 110),
      grass: share((red, green, blue) => green > red && green > blue + 40),
      romans: share((red, green) => red > 2 * green && red > 120),
    };
  }, readFileSync(file, 'base64'));
}

test('the window draws the landing from a record, and the first battle from a link', async (t) => {
  const { page } = await visit(t, {});
  const picture = path.join(scratch, 'window.png');
  const draw = (game) => {
    const options = ['--screenshot', picture, '--size', '1200x700'];
    const { status, stderr } = run(...display, program, game, ...options);
    assert.equal(status, 0, stderr);
    return survey(page, picture);
  };

  const record = path.join(scratch, 'landing.acies');
  writeFileSync(record, acies('apply', 'britannia'));
  const landing = await draw(record);
  assert.deepEqual(landing.size, [1200, 700]);
  const { sea, grass, romans } = landing;
  assert.ok(sea > 0.1 && grass > 0.1 && romans > 0.005, JSON.stringify(landing));

  const inland = await draw('#scenario=first-battle');
  assert.ok(inland.sea < sea / 2 && inland.grass > grass, JSON.stringify(inland));
});

test('bad input exits with 1 and a wrong call with 2, before any window opens', () => {
  for (const [words, expected, reason] of [
    [['britania'], 1, /britannia/],
    [['missing.acies'], 1, /missing\.acies/],
    [['--size', 'large'], 2, /--size/],
    [['--screenshot'], 2, /--screenshot/],
    [['britannia', 'first-battle'], 2, /first-battle/],
  ]) {
    const { status, stderr } = run(program, ...words);
    assert.equal(status, expected, words.join(' '));
    assert.match(stderr, reason);
  }
});
