// Loads the application, feeds it the browser's events, and offers `window.acies`.
/* global startAcies, createThinker */
'use strict';

(() => {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('canvas'));
  const cover = /** @type {HTMLElement} */ (document.getElementById('cover'));
  const status = /** @type {HTMLElement} */ (document.getElementById('status'));
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById('progress'));

  const words = {
    noWebGl:
      'Acies needs WebGL 2 to draw its maps, and this browser does not offer it. ' +
      'Turn on graphics acceleration in its settings, or try another browser.',
    noWasm: 'Acies needs WebAssembly, and this browser does not offer it. Try another browser.',
    noLoad: 'Acies could not be loaded. Check your connection, then reload the page.',
    stopped: 'Acies has stopped because of a fault of its own. Reload the page to start again.',
    lost: 'The browser took its graphics away from Acies. Reload the page to carry on.',
  };

  /** In the order of `PointerEvent::Kind` in web/platform/input.hpp. */
  const pointerKinds = /** @type {const} */ ([
    'pointerdown', 'pointermove', 'pointerup', 'pointercancel',
  ]);
  /** In the order of `Key` in web/platform/input.hpp. */
  const keys = [
    ['Enter', ' '], ['Escape'], ['z', 'Z'], ['+', '='], ['-'],
    ['ArrowLeft'], ['ArrowRight'], ['ArrowUp'], ['ArrowDown'], ['PageUp'], ['PageDown'],
    ['Tab'], ['d', 'D'], ['h', 'H'], ['g', 'G'], ['f', 'F'], ['a', 'A'], ['l', 'L'],
  ];

  /** @type {AciesModule} */
  let app;
  let running = false;
  let framePending = false;
  let lastFrame = 0;
  /** @type {string | undefined} */
  let openedFragment;
  let collectTimer = 0;
  /** @type {(() => void)[]} Outside programs that wait for the thinking to end. */
  const waiting = [];

  /** @param {string} text */
  function fail(text) {
    running = false;
    status.textContent = text;
    status.setAttribute('role', 'alert');
    progress.hidden = true;
    cover.hidden = false;
  }

  /**
   * Runs one of the application's commands.
   * @param {string} name
   * @param {string} [argument]
   * @returns {string}
   * @throws with the application's reason, if it refuses
   */
  function call(name, argument = '') {
    const pointers = [app.stringToNewUTF8(name), app.stringToNewUTF8(String(argument))];
    const reply = app.UTF8ToString(app._acies_call(pointers[0], pointers[1]));
    pointers.forEach((pointer) => app._free(pointer));
    if (reply.startsWith('-')) throw new Error(reply.slice(1));
    return reply.slice(1);
  }

  /** Asks for a frame. Frames follow one another only while the picture is changing. */
  function wake() {
    if (framePending) return;
    framePending = true;
    lastFrame = performance.now();
    requestAnimationFrame(frame);
  }

  function frame() {
    if (!running) return;
    const now = performance.now();
    const cleared = fitCanvas();
    framePending = app._acies_frame((now - lastFrame) / 1000, cleared) !== 0;
    lastFrame = now;
    if (framePending) requestAnimationFrame(frame);
  }

  /**
   * Resizing clears a canvas, so it is done only just before drawing.
   * @returns {boolean} whether it was
   */
  function fitCanvas() {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    measure();
    if (canvas.width === width && canvas.height === height) return false;
    Object.assign(canvas, { width, height });
    return true;
  }

  function measure() {
    app._acies_resize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  }

  /** Lets the application act on its thinking, now and until that is over. */
  function collect() {
    clearTimeout(collectTimer);
    if (!running) return;
    call('collect');
    wake();
    while (waiting.length > 0 && !call('thinking')) waiting.shift()?.();
    if (call('thinking')) collectTimer = setTimeout(collect, 100);
  }

  function followFragment() {
    if (location.hash === openedFragment) return;
    openedFragment = location.hash;
    call('open', location.hash);
    wake();
  }

  /** @param {string} fragment */
  function putInAddressBar(fragment) {
    history.replaceState(null, '', fragment);
    openedFragment = location.hash;
  }

  /** @param {string} fragment */
  async function share(fragment) {
    const url = new URL(fragment, location.href).href;
    // The application is in the middle of a tap, and must not be called until that is over.
    await null;
    try {
      if (navigator.share && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ title: document.title, url });
        return;
      }
      await navigator.clipboard.writeText(url);
      call('announce', 'Link copied. It opens this game at this very move.');
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      putInAddressBar(fragment);
      call('announce', 'The link could not be copied. It is now in the address bar instead.');
    }
    wake();
  }

  /** The picture cannot be restored, but the game can: a reload finds it in the address. */
  function loseContext() {
    const fragment = call('link');
    if (fragment) putInAddressBar(fragment);
    fail(words.lost);
  }

  function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watchPixelRatio();
        wake();
      },
      { once: true },
    );
  }

  /** Each event is handled as it comes, and never waits for a frame. */
  function listen() {
    /**
     * @param {number} kind
     * @param {PointerEvent} event
     */
    const point = (kind, event) => {
      const touch = event.pointerType !== 'mouse';
      const over = app._acies_pointer(kind, event.pointerId, touch, event.clientX, event.clientY);
      canvas.style.cursor = over ? 'pointer' : '';
      wake();
    };
    pointerKinds.forEach((name, kind) =>
      canvas.addEventListener(name, (event) => {
        if (event.button > 0) return;
        // A finger is captured by itself; a mouse must be, to drag beyond the canvas.
        if (name === 'pointerdown' && event.pointerType === 'mouse' && event.isTrusted) {
          canvas.setPointerCapture(event.pointerId);
        }
        point(kind, event);
      }),
    );
    canvas.addEventListener('pointerleave', (event) =>
      point(pointerKinds.indexOf('pointercancel'), event),
    );
    canvas.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        // A pinch on a touchpad arrives as small turns of the wheel, with Ctrl held.
        const unit = [1, 32, canvas.clientHeight][event.deltaMode] * (event.ctrlKey ? 4 : 1);
        app._acies_wheel(event.clientX, event.clientY, event.deltaY * unit);
        wake();
      },
      { passive: false },
    );
    addEventListener('keydown', (event) => {
      const key = keys.findIndex((names) => names.includes(event.key));
      const shortcut = event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== 'z');
      const commits = key === 0 || event.key.toLowerCase() === 'd';
      if (key < 0 || shortcut || (event.repeat && commits)) return;
      event.preventDefault();
      app._acies_key(key, event.shiftKey);
      wake();
    });
    addEventListener('hashchange', followFragment);
    canvas.addEventListener('webglcontextlost', loseContext);
    new ResizeObserver(() => {
      measure();
      wake();
    }).observe(canvas);
    watchPixelRatio();
  }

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
        if (total) progress.value = received / total;
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  }

  async function start() {
    if (typeof WebAssembly !== 'object') throw new Error(words.noWasm);
    const options = { alpha: false, antialias: false, depth: false };
    if (!canvas.getContext('webgl2', options)) throw new Error(words.noWebGl);
    try {
      const [program] = await Promise.all([
        fetchWasm().then((bytes) => WebAssembly.compile(bytes)),
        fetchScript('acies.js'),
        fetchScript('thinker.js'),
      ]);
      app = await startAcies(program, {
        thinker: createThinker(program, 'acies.js', collect),
        share,
        reducedMotion: matchMedia('(prefers-reduced-motion: reduce)'),
        onAbort: () => fail(words.stopped),
      });
    } catch (cause) {
      throw new Error(words.noLoad, { cause });
    }
    const fault = app.UTF8ToString(app._acies_start());
    if (fault) throw new Error(`Acies could not start its graphics: ${fault}`);

    running = true;
    fitCanvas();
    followFragment();
    app._acies_frame(0, true);
    listen();
    cover.hidden = true;
  }

  const ready = start();
  ready.catch((error) => fail(error.message));

  /**
   * Does something for an outside program: at once if it can, and otherwise with a promise.
   * @param {() => unknown} deed
   * @returns {unknown}
   */
  function whenReady(deed) {
    if (!running) return ready.then(() => (running ? whenReady(deed) : deed()));
    // The caller may be ahead of the events that tell of a new address or size.
    followFragment();
    measure();
    const result = deed();
    wake();
    return result;
  }

  /**
   * The same, once nothing is being thought about.
   * @param {() => unknown} deed
   */
  function afterThought(deed) {
    return whenReady(() => {
      if (!call('thinking')) return deed();
      return new Promise((resolve, reject) =>
        waiting.push(() => {
          try {
            resolve(whenReady(deed));
          } catch (error) {
            reject(error);
          }
        }),
      );
    });
  }

  const show = () => JSON.parse(call('show'));

  /**
   * @param {string} name
   * @param {string} argument
   */
  function showAfter(name, argument) {
    call(name, argument);
    return afterThought(show);
  }

  window.acies = {
    ready,
    show: () => whenReady(show),
    apply: (action) => afterThought(() => showAfter('apply', action)),
    record: () => whenReady(() => call('record')),
    load: (text) => whenReady(() => showAfter('load', text)),
    where: (action) => afterThought(() => JSON.parse(call('where', action))),
    hint: () => afterThought(() => call('hint')),
    screen: () => whenReady(() => JSON.parse(call('screen'))),
  };
})();
