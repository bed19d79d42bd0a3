// A link as a QR code.

import qrcode from 'qrcode-generator';

import { element } from '../dom.js';

/** This many characters make 105 squares a side, which is about as fine as a phone can read. */
export const longestScannable = 1000;

const quietZone = 4;

/**
 * A press makes it as large as the screen, for a class to scan.
 * @param {string} link
 * @param {string} label
 */
export function qrCode(link, label) {
  const code = qrcode(0, 'L');
  code.addData(new URL(link).href);
  code.make();
  const picture = element('img', {
    alt: label,
    src: `data:image/svg+xml,${encodeURIComponent(code.createSvgTag({ cellSize: 1, margin: quietZone, scalable: true }).replace('<svg', '<svg shape-rendering="crispEdges"'))}`,
  });
  const frame = element('button', { type: 'button', className: 'qr', ariaPressed: 'false' }, picture);
  frame.onclick = () => (frame.ariaPressed = String(frame.ariaPressed !== 'true'));
  return frame;
}
