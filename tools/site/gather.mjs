// Makes the site from the page's sources and the compiled application.
// Usage: node tools/site/gather.mjs COMPILED_FOLDER SITE_FOLDER

import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';

const [compiled, site] = process.argv.slice(2);
const page = fileURLToPath(new URL('../../web/page', import.meta.url));

await build({
  entryPoints: [
    { in: path.join(page, 'main.js'), out: 'page' },
    { in: path.join(page, 'page.css'), out: 'page' },
  ],
  bundle: true,
  nodePaths: [fileURLToPath(new URL('../node_modules', import.meta.url))],
  outdir: site,
});
await copyFile(path.join(page, 'index.html'), path.join(site, 'index.html'));
for (const name of ['acies.js', 'acies.wasm']) {
  await copyFile(path.join(compiled, name), path.join(site, name));
}
