// Firefox as it is shipped, which Puppeteer can drive and Playwright cannot. FIREFOX names it.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import path from 'node:path';

import { root } from '../../tools/visitor.mjs';

const { launch } = createRequire(path.join(root, 'tools/'))('puppeteer-core');

/** Firefox has no WebGL without a display. */
async function openDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  return { name: `:${String(number).trim()}`, close: () => server.kill() };
}

export async function openFirefox() {
  const found = () => execFileSync('sh', ['-c', 'command -v firefox'], { encoding: 'utf8' }).trim();
  const executablePath = process.env.FIREFOX ?? found();
  const display = await openDisplay();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    timeout: 120_000,
    env: { ...process.env, DISPLAY: display.name },
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'ui.prefersReducedMotion': 1 },
  }).catch((error) => {
    display.close();
    throw error;
  });
  return {
    newPage: () => browser.newPage(),
    close: () => browser.close().finally(display.close),
  };
}
