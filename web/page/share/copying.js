// Puts things on the clipboard, or else where the visitor can copy them by hand.

import { button, element } from '../dom.js';

/** @typedef {Record<string, string>} Flavours text by media type */

/**
 * The older way, which a frame may use where it is denied the newer.
 * @param {Flavours} flavours
 */
function copyByCommand(flavours) {
  let written = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    for (const [type, text] of Object.entries(flavours)) event.clipboardData?.setData(type, text);
    event.preventDefault();
    written = Boolean(event.clipboardData);
  };
  document.addEventListener('copy', fill);
  const allowed = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return allowed && written;
}

/**
 * @param {Flavours} flavours
 * @returns {Promise<boolean>} whether they are on the clipboard
 */
async function copy(flavours) {
  if (copyByCommand(flavours)) return true;
  try {
    if (Object.keys(flavours).length === 1) {
      await navigator.clipboard.writeText(flavours['text/plain']);
    } else {
      const blobs = Object.entries(flavours).map(([type, text]) => [type, new Blob([text], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Text that can be selected and not changed.
 * @param {string} label
 * @param {string} value
 * @param {number} rows
 */
export function textField(label, value, rows) {
  const field = rows > 1 ? element('textarea', { rows }) : element('input', { type: 'text' });
  Object.assign(field, { value, readOnly: true, ariaLabel: label, spellcheck: false });
  field.addEventListener('click', () => field.selectionStart === field.selectionEnd && select(field));
  return field;
}

/** @param {HTMLElement} holder */
function select(holder) {
  holder.focus();
  if (holder instanceof HTMLInputElement || holder instanceof HTMLTextAreaElement) {
    holder.setSelectionRange(0, holder.value.length, 'backward');
  } else {
    getSelection()?.selectAllChildren(holder);
  }
}

/**
 * @param {string} label
 * @param {() => Flavours} flavours
 * @param {() => HTMLElement} holder shows the same thing, to be selected if copying is denied
 * @param {HTMLElement} status
 * @param {string} [className]
 */
export function copyButton(label, flavours, holder, status, className) {
  async function press() {
    status.textContent = '';
    const copied = await copy(flavours());
    status.textContent = copied
      ? 'Copied.'
      : 'The clipboard is closed to this page. The text is selected for you to copy.';
    if (!copied) select(holder());
  }
  return button(label, press, className);
}

/**
 * The same, for the text of a field.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} status
 * @param {string} [className]
 */
export const copyFieldButton = (label, field, status, className) =>
  copyButton(label, () => ({ 'text/plain': field.value }), () => field, status, className);
