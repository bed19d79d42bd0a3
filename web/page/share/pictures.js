// Takes pictures of the board from the application.

import { element } from '../dom.js';

/** @typedef {import('../application.js').Application} Application */

/**
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = element('canvas', { width: Math.round(width), height: Math.round(height) });
  // It is only ever read back, so it is better kept off the graphics card.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no room for another picture.');
  return pen;
}

/**
 * @param {Application} app
 * @param {string} command one that leaves a picture
 * @param {string} [argument]
 * @param {number} [foot] pixels to leave blank under it
 */
function take(app, command, argument, foot = 0) {
  if (document.querySelector('canvas')?.getContext('webgl2')?.isContextLost()) {
    throw new Error('The browser has taken its graphics away. Open “Share” again in a moment.');
  }
  app.call(command, argument);
  const picture = /** @type {ImageData} */ (app.module.picture);
  app.module.picture = undefined;
  const pen = blank(picture.width, picture.height + foot);
  pen.putImageData(picture, 0, 0);
  return pen;
}

/**
 * The whole map as it stands, over its title and score.
 * @param {Application} app
 * @param {import('../subject.js').Subject} subject
 */
export function mapPicture(app, { title, date, standing }) {
  const foot = 112;
  const margin = 26;
  const pen = take(app, 'share-map', '', foot);
  const { width, height } = pen.canvas;
  const style = getComputedStyle(document.documentElement);
  /** @type {(text: string, size: number, face: string, colour: string, y: number) => void} */
  const write = (text, size, face, colour, y) => {
    pen.font = `${size}px ${style.getPropertyValue(face)}`;
    pen.fillStyle = style.getPropertyValue(colour);
    pen.fillText(text, margin, height - foot + y, width - 2 * margin);
  };
  pen.fillStyle = style.getPropertyValue('--panel');
  pen.fillRect(0, height - foot, width, foot);
  write(title, 34, '--title', '--paper', 50);
  write(date ? `${date} · ${standing}` : standing, 26, '--text', '--muted', 89);
  return pen.canvas;
}

/**
 * A turn's map as a JPEG, made smaller until it is light enough.
 * @param {Application} app
 * @param {number} turn
 * @param {number} allowance in characters
 * @returns {string} a data URL
 */
export function turnPicture(app, turn, allowance) {
  const { canvas } = take(app, 'share-turn', String(turn));
  let url = canvas.toDataURL('image/jpeg', 0.8);
  for (let scale = 1; url.length > allowance && scale > 0.25; ) {
    scale *= Math.min(Math.sqrt((1.3 * allowance) / url.length), 0.9);
    const pen = blank(canvas.width * scale, canvas.height * scale);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(canvas, 0, 0, pen.canvas.width, pen.canvas.height);
    url = pen.canvas.toDataURL('image/jpeg', 0.65);
  }
  return url;
}

/** @param {string} url a data URL in base 64 */
export const bytesOf = (url) =>
  Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (letter) => letter.charCodeAt(0));
