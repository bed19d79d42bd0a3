// Makes the README's picture from the built site: the landing, with the odds of an attack.
// Usage, after tools/play --build: node tools/screenshot.mjs [FILE]

import path from 'node:path';

import { desktop, openSite, root } from './visitor.mjs';

const file = process.argv[2] ?? path.join(root, 'assets/art/screenshot.jpg');
const firstTurn = 6;

const site = await openSite();
try {
  const visitor = await site.visit({ ...desktop, reducedMotion: 'reduce' });
  await visitor.open('#scenario=britannia&seed=3&opponent=greedy');
  let state = await visitor.call('show');
  let action = await visitor.call('hint');
  while (state.position.turn < firstTurn || !action.startsWith('attack')) {
    state = await visitor.call('apply', action);
    action = await visitor.call('hint');
  }
  const [target] = await visitor.call('where', action);
  await visitor.tap(target);
  await visitor.settle();
  await visitor.page.screenshot({ path: file, quality: 85 });
  console.log(file);
} finally {
  await site.close();
}
