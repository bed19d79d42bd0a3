// What is being shared: a game as it stood when the sheet opened.

import { publicPage } from '../where.js';

/**
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} date
 * @property {string} hook
 * @property {string} history
 * @property {string} noun "battle" or "campaign"
 * @property {string} standing the score, in a line
 * @property {string} result empty until the game is over
 * @property {boolean} secret whether there are cards that their holders would not want seen
 * @property {string} record
 * @property {string} name for files
 * @property {string | null} link to this moment; null where the page has no public address
 * @property {string | null} start a link that begins the scenario afresh; likewise
 */

/**
 * @param {import('../application.js').Application} app
 * @param {string} fragment
 * @returns {Subject}
 */
export function subjectOf(app, fragment) {
  const about = JSON.parse(app.call('share-about'));
  const page = publicPage();
  const words = about.title.toLowerCase().replaceAll(/['’]/g, '').match(/[\p{L}\p{N}]+/gu);
  return {
    ...about,
    record: app.call('record'),
    name: words?.join('-').slice(0, 60) ?? 'acies',
    link: page && page + fragment,
    start: page && page + about.start,
  };
}
