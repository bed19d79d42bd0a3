// The parts into which the site's program is divided. Whatever none of them claims comes first.

/**
 * `code` matches the name of a group of `acies_unite` (a folder, with "_" for "/") or of a function.
 * `files` matches the embedded files that travel with the part, which only its own code may read.
 * @type {Record<string, {code: RegExp, files?: RegExp}>}
 */
export const parts = {
  cards: { code: /core_(rules|scenario)_cards/ },
  odds: { code: /core_(rules|scenario)_odds/ },
  line: { code: /core_(rules|scenario)_line|web_line/ },
  governor: { code: /core_(rules|scenario)_governor/ },
  empire: { code: /core_(rules|scenario)_empire/ },
  field: { code: /web_field/ },
  campaign: { code: /web_(campaign|chart)/, files: /^charts\// },
  extras: {
    code: /(core|web)_(manual|review)|web_album|load_rare_letters|run_sharing/,
    files: /^manual\/|^fonts\/.*-/,
  },
};

/** The parts that a game of each system needs. The first bears its name and reads its scenarios. */
export const systems = {
  cards: ['cards', 'field'],
  odds: ['odds', 'field'],
  line: ['line'],
  governor: ['governor', 'line', 'campaign'],
  empire: ['empire', 'campaign'],
};

/** The name of what comes first. */
export const first = 'acies';
