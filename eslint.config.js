import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const SYSTEM_IDS = '/^(craftsmen|detailed-scale|soterion|shape-shifter|freeform)$/';
const NO_BRANCHING = {
  selector: `Literal[value=${SYSTEM_IDS}]`,
  message: 'Only a system’s own folder may name it.',
};
const NO_CLOCK = {
  selector: "Identifier[name='Date']",
  message: 'src-shared takes the time from its caller.',
};

export default ts.config(
  { ignores: ['out', 'dist', 'test-results', '.dev-data'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src-*/**/*.{ts,svelte}', 'build/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,svelte}'],
    rules: { 'no-restricted-syntax': ['error', NO_BRANCHING] },
  },
  {
    files: ['src-shared/**/*.ts'],
    rules: {
      'no-restricted-syntax': ['error', NO_BRANCHING, NO_CLOCK],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['src-shared/systems/*/**/*.ts'], rules: { 'no-restricted-syntax': ['error', NO_CLOCK] } },

  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
