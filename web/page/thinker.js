// Runs a second copy of the application in a Worker, where the computer thinks.

/**
 * Starts a copy of the compiled program. The page and the Worker both do.
 * @param {WebAssembly.Module} program
 * @param {AciesOptions} [options]
 * @returns {Promise<AciesModule>}
 */
export function startAcies(program, options) {
  return new Promise((resolve, reject) => {
    createAcies({
      ...options,
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(program, imports)
          .then((instance) => receive(instance, program))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/**
 * Takes one question at a time. An empty answer tells the application to think for itself.
 * @param {WebAssembly.Module} program
 * @param {string} script the address of acies.js
 * @param {() => void} notify called soon after a question is asked, and when it is answered
 * @returns {Thinker}
 */
export function createThinker(program, script, notify) {
  /** @type {Promise<string> | undefined} The address of the Worker's text. */
  let address;
  /** @type {Promise<Worker> | undefined} */
  let worker;
  let broken = false;
  let ticket = 0;
  let busy = false;
  /** @type {string | undefined} */
  let answer;

  /** Runs in the Worker, from its text. The first message is the program. */
  function serve() {
    /** @type {Promise<AciesModule> | undefined} */
    let started;
    onmessage = ({ data }) => {
      if (!started) {
        started = startAcies(data);
        return;
      }
      started
        .then((app) => {
          const question = app.stringToNewUTF8(data.question);
          const text = app.UTF8ToString(app._acies_think(question));
          app._free(question);
          return text;
        })
        .catch(() => '')
        .then((text) => postMessage({ ticket: data.ticket, text }));
    };
  }

  /** The text is kept, so that a Worker can be replaced without the network. */
  async function compose() {
    const response = await fetch(script, { cache: 'force-cache' });
    if (!response.ok) throw new Error(`${script}: ${response.status}`);
    const text = `${await response.text()}\n${startAcies}\n(${serve})();`;
    return URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  }

  async function hire() {
    const hired = new Worker(await (address ??= compose()));
    hired.onmessage = ({ data }) => (data.text ? settle(data.ticket, data.text) : giveUp());
    hired.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    hired.postMessage(program);
    return hired;
  }

  function dismiss() {
    worker?.then((hired) => hired.terminate()).catch(() => {});
    worker = undefined;
  }

  /**
   * @param {number} asked
   * @param {string} text
   */
  function settle(asked, text) {
    if (!busy || asked !== ticket) return;
    busy = false;
    answer = text;
    notify();
  }

  function giveUp() {
    broken = true;
    dismiss();
    settle(ticket, '');
  }

  /**
   * A Worker hears nothing while it thinks, so it is ended, and the next question starts another.
   * @param {number} asked
   */
  function stop(asked) {
    if (asked !== ticket) return;
    if (busy) dismiss();
    busy = false;
    answer = undefined;
  }

  return {
    ask(question) {
      stop(ticket);
      const asked = (ticket += 1);
      busy = true;
      setTimeout(notify);
      if (broken) {
        setTimeout(() => settle(asked, ''));
      } else {
        worker ??= hire();
        worker.then((hired) => hired.postMessage({ ticket: asked, question })).catch(giveUp);
      }
      return asked;
    },
    answer: (asked) => (asked === ticket ? answer : undefined),
    stop,
  };
}
