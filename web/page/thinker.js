// Runs a second copy of the application in a Worker, where the computer thinks.

import { glue } from './glue.js';
import { compiled, fetchParts } from './parts.js';
import { startAcies } from './program.js';

/**
 * Takes one question at a time. An empty answer tells the application to think for itself.
 * @param {() => void} notify called soon after a question is asked, and when it is answered
 * @returns {Thinker}
 */
export function createThinker(notify) {
  /** @type {string | undefined} The address of the Worker's text. */
  let address;
  /** @type {Promise<Worker> | undefined} */
  let worker;
  let broken = false;
  let ticket = 0;
  let busy = false;
  /** @type {string | undefined} */
  let answer;
  let inHand = '';

  /** Runs in the Worker, from its text. */
  function serve() {
    /** @type {Promise<AciesModule> | undefined} */
    let started;
    /** @type {Record<string, WebAssembly.Module>} */
    let held;
    /** @type {string | undefined} A part that the program has called for, and that has not come. */
    let lacking;
    onmessageerror = () => postMessage({});
    onmessage = ({ data }) => {
      held = data.parts;
      started ??= startAcies((part) => {
        if (!held[part]) lacking = part;
        return held[part];
      });
      started
        .then((app) => {
          const question = app.stringToNewUTF8(data.question);
          const text = app.UTF8ToString(app._acies_think(question));
          app._free(question);
          return text;
        })
        .catch(() => '')
        .then((text) => postMessage({ ticket: data.ticket, text, lacking }));
    };
  }

  /** A page that was opened from a disk can start no Worker but one made from text. */
  function compose() {
    const text = `${glue}\n${startAcies}\n(${serve})();`;
    return URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  }

  async function hire() {
    const hired = new Worker((address ??= compose()));
    hired.onmessage = ({ data }) => {
      if (data.lacking) askAgainWith(data.lacking, data.ticket);
      else if (data.text) settle(data.ticket, data.text);
      else giveUp();
    };
    hired.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    return hired;
  }

  /** @param {number} asked */
  function send(asked) {
    worker ??= hire();
    const message = { ticket: asked, question: inHand, parts: compiled };
    worker.then((hired) => hired.postMessage(message)).catch(giveUp);
  }

  /**
   * The Worker was stopped in the middle of a call, so it takes a new one.
   * @param {string} part
   * @param {number} asked
   */
  function askAgainWith(part, asked) {
    const wanted = () => busy && asked === ticket;
    if (!wanted()) return;
    dismiss();
    fetchParts([part]).then(() => wanted() && send(asked), () => {
      if (navigator.onLine) settle(asked, '');
      else addEventListener('online', () => askAgainWith(part, asked), { once: true });
    });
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
      inHand = question;
      if (broken) setTimeout(() => settle(asked, ''));
      else send(asked);
      return asked;
    },
    answer: (asked) => (asked === ticket ? answer : undefined),
    stop,
  };
}
