// The loopback server of tools/play.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';

import { serve } from '../../tools/serve.mjs';

const folder = mkdtempSync(path.join(tmpdir(), 'acies test '));
const site = path.join(folder, 'site');
mkdirSync(site);
writeFileSync(path.join(site, 'index.html'), 'the page');
writeFileSync(path.join(site, 'acies.wasm'), 'the program');
writeFileSync(path.join(folder, 'private.txt'), 'not for the site');

const { url, close } = await serve(site);
after(async () => {
  await close();
  rmSync(folder, { recursive: true });
});

test('the address gives the page', async () => {
  assert.equal(await (await fetch(`${url}?seed=1`)).text(), 'the page');
});

test('WebAssembly has the type that lets a browser compile it as it arrives', async () => {
  const response = await fetch(`${url}acies.wasm`);
  assert.equal(response.headers.get('content-type'), 'application/wasm');
});

test('missing files, malformed names and files beside the site are not found', async () => {
  for (const name of ['missing.js', '%E0%A4%A', '%00', '..%2Fprivate.txt']) {
    assert.equal((await fetch(url + name)).status, 404, name);
  }
});

test('a port in use is refused', async () => {
  await assert.rejects(serve(site, Number(new URL(url).port)), { code: 'EADDRINUSE' });
});
