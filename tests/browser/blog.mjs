// Someone else's post, on another origin, with a game framed in it. It needs no particular browser.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { serve } from '../../tools/serve.mjs';

/** A 600 by 450 frame, as a blogger might write it by hand. It is allowed nothing unless told. */
export const frameOf = (url, attributes = '') =>
  `<iframe title="A battle" width="600" height="450" style="border:0" ${attributes} ` +
  `src="${url.replaceAll('&', '&amp;')}"></iframe>`;

/**
 * Serves a long post, with a text field `#comment` and then `html` in its first screen. The site is
 * at 127.0.0.1 and the post at localhost, which a browser takes for another site altogether.
 * @returns {Promise<{url: string, close: () => Promise<void>}>}
 */
export async function servePost(html) {
  const folder = mkdtempSync(path.join(tmpdir(), 'acies-post-'));
  writeFileSync(
    path.join(folder, 'index.html'),
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A post</title>
<link rel="icon" href="data:,">
<body style="margin: 0 10px; height: 4000px">
<p style="margin: 0; height: 100px"><input id="comment" aria-label="Comment" autofocus></p>
${html}
</html>`,
  );
  const server = await serve(folder);
  return {
    url: server.url.replace('127.0.0.1', 'localhost'),
    async close() {
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
