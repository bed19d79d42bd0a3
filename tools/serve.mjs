// Serves a folder of static files on loopback.
// Usage: node tools/serve.mjs FOLDER [--port N] [--open]

import { spawn } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

/** A browser keeps a site's storage by port, so the same one is used whenever it is free. */
const usualPort = 8055;

const mediaTypes = new Map([
  ['.css', 'text/css; charset=utf-8'],
  ['.html', 'text/html; charset=utf-8'],
  ['.jpg', 'image/jpeg'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.json', 'application/json'],
  ['.mjs', 'text/javascript; charset=utf-8'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.wasm', 'application/wasm'],
]);

/**
 * The file that a request names.
 * @param {string} root
 * @param {string} target
 * @returns {string}
 * @throws if the target is malformed or leads out of `root`
 */
function fileFor(root, target) {
  const name = decodeURIComponent(new URL(target, 'http://localhost').pathname);
  const file = path.join(root, name.endsWith('/') ? `${name}index.html` : name);
  if (path.relative(root, file).split(path.sep)[0] === '..') throw new Error('outside the site');
  return file;
}

/**
 * Starts serving `root`. Port 0 picks a free one. The address ends in a slash.
 * @param {string} root
 * @param {number} [port]
 * @returns {Promise<{url: string, close: () => Promise<void>}>}
 */
export async function serve(root, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(root, request.url ?? '/');
      const body = await readFile(file);
      response.writeHead(200, {
        'Content-Type': mediaTypes.get(path.extname(file)) ?? 'application/octet-stream',
        'Content-Length': body.length,
        'Cache-Control': 'no-cache',
      });
      response.end(body);
    } catch {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    }
  });
  await new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(undefined));
  });

  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * Shows `url` in the user's browser, where there is a desktop.
 * @param {string} url
 */
function openBrowser(url) {
  const mac = process.platform === 'darwin';
  if (!mac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(mac ? 'open' : 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened: visit the address yourself.'))
    .unref();
}

async function main() {
  const { values, positionals } = parseArgs({
    options: { port: { type: 'string' }, open: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error('name one folder to serve');

  const [root] = positionals;
  const { url } = await (values.port === undefined
    ? serve(root, usualPort).catch(() => serve(root))
    : serve(root, Number(values.port)));
  console.log(`Acies is at ${url}`);
  console.error('Press Ctrl+C to stop.');
  if (values.open) openBrowser(url);
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  main().catch((error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  });
}
