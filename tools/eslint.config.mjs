// ESLint's rules. tools/lint runs it from the root of the checkout, so patterns start there.

import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tools/**', 'tests/**'], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page.
  { files: ['tests/browser/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/page/offline/**'], languageOptions: { globals: { release: 'readonly' } } },
];
