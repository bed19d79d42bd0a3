// Fetches the compiled application and starts it.

import { Application, canvas } from './application.js';
import { fail, showProgress } from './cover.js';
import { createThinker, startAcies } from './thinker.js';

const words = {
  noWebGl:
    'Acies needs WebGL 2 to draw its maps, and this browser does not offer it. ' +
    'Turn on graphics acceleration in its settings, or try another browser.',
  noWasm: 'Acies needs WebAssembly, and this browser does not offer it. Try another browser.',
  noLoad: 'Acies could not be loaded. Check your connection, then reload the page.',
  stopped: 'Acies has stopped because of a fault of its own. Reload the page to start again.',
  lost: 'The browser took its graphics away from Acies. Reload the page to carry on.',
};

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
function fetchScript(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = name;
    script.onload = () => resolve();
    script.onerror = reject;
    document.head.append(script);
  });
}

/** @returns {Promise<ArrayBuffer>} */
async function fetchWasm() {
  const response = await fetch('acies.wasm');
  if (!response.ok || !response.body) throw new Error(`acies.wasm: ${response.status}`);
  // A compressed reply's length is not that of what arrives, so its bar shows no fraction.
  const compressed = response.headers.has('Content-Encoding');
  const total = compressed ? 0 : Number(response.headers.get('Content-Length'));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      if (total) showProgress(received / total);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

export async function load() {
  if (typeof WebAssembly !== 'object') throw new Error(words.noWasm);
  const options = { alpha: false, antialias: false, depth: false };
  if (!canvas.getContext('webgl2', options)) throw new Error(words.noWebGl);

  /** @param {string} text */
  const stop = (text) => {
    fail(text);
    app.running = false;
  };
  /** @type {AciesModule} */
  let module;
  try {
    const [program] = await Promise.all([
      fetchWasm().then((bytes) => WebAssembly.compile(bytes)),
      fetchScript('acies.js'),
    ]);
    module = await startAcies(program, {
      thinker: createThinker(program, 'acies.js', () => app.collect()),
      // The application is in the middle of a tap, and must not be called until that is over.
      tell: (name, text) => queueMicrotask(() => app.tell(name, text)),
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)'),
      onAbort: () => stop(words.stopped),
    });
  } catch (cause) {
    throw new Error(words.noLoad, { cause });
  }
  const fault = module.UTF8ToString(module._acies_start());
  if (fault) throw new Error(`Acies could not start its graphics: ${fault}`);
  const app = new Application(module);
  canvas.addEventListener('webglcontextlost', () => stop(words.lost));
  return app;
}
