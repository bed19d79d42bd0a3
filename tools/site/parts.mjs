// The parts into which the site's program is divided. Whatever none of them claims comes first.

/**
 * `code` matches the name of a group of `acies_unite` (a folder, with "_" for "/") or of a function.
 * `files` matches the embedded files that travel with the part, which only its own code may read.
 * @type {Record<string, {code: RegExp, files?: RegExp}>}
 */
export const parts = {
  foresight: { code: /core_players_foresight|core_rules_[a-z]+_portrait|6Search7best_of/, files: /^judgements\/[^/]+\.txt$/ },
  learnt: { code: /core_rules_empire_learnt/, files: /^judgements\/empire\// },
  cards: { code: /core_(rules|scenario)_cards/ },
  odds: { code: /core_(rules|scenario)_odds|^_ZN5acies8refights/ },
  line: { code: /core_(rules|scenario)_line|web_line/ },
  governor: { code: /core_(rules|scenario)_governor|britain_chart/, files: /^charts\/britain/ },
  empire: {
    code: /core_(rules|scenario)_empire|3web(13ConquestStage|6Oracle|9TimeLapse)|mediterranean_chart/,
    files: /^charts\/mediterranean/,
  },
  field: { code: /web_field|^_ZNK?5acies3web(5Board|14OpeningPicture)/ },
  campaign: { code: /web_(campaign|chart)/ },
  lesson: {
    code: /core_lesson|web_(lesson|marks)|^_ZN5acies(5countERKNS_5Tally|7grouped)/,
    files: /^lessons\/.*\.toml$/,
  },
  workshop: {
    code: /core_(draft|lab|overlay)|web_(drafts|editor|handout|lab|presenter|recorder)|run_desk_command/,
  },
  backdrop: { code: /core_scenario_backdrop|web_backdrop/ },
  extras: {
    code: new RegExp(
      [
        '(core|web)_(manual|review)|web_album|load_rare_letters|run_sharing|draw_replay_panel',
        '3web\\d+(ending|why|rules|discards|resign|take_back)_sheet',
        // These serve what Acies and its own files never use: widgets, PostScript fonts and dates.
        '^_ZN5ImGui\\d+(End(Table|TabBar|MultiSelect|MenuBar|Child|Group|Columns|Popup)|TreePop|Begin(Tooltip|Combo|Popup))',
        'stbtt__run_charstring|6parser\\d+parse_(date|time|hex_float|inf_or_nan|integerILy(2|8|16)E)',
        // Nor has it any use for fractions in base 16, the sines of vast angles, or packing that packs nothing.
        '^(hexfloat|__rem_pio2_large|deflate_stored)$',
      ].join('|'),
    ),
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
  // This one goes with any of them.
  lesson: ['lesson'],
};

/**
 * Whether one part leaves to another the functions that both call, which would otherwise come first.
 * It then has to wait for that other, so no part on the way to a first move may.
 * @type {(part: string, other: string) => boolean}
 */
export const yields = (part, other) =>
  ['workshop', 'foresight', 'learnt'].includes(part) || (part === 'extras' && other === 'lesson');

/** Functions of those folders that others need from the start, and so come first after all. */
export const early = /_GLOBAL__sub_I|load_chart_shader|^_ZNK?5acies8Timeline|moves_seen_by|present_button|draw_(numeral|wash)/;

/** The name of what comes first. */
export const first = 'acies';
