import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { files: ['bench/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['crates/owlet-server/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    // The page scripts share one scope, so tsc is what checks names across their files.
    files: ['crates/owlet-browser/**/*.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', 'no-unused-vars': ['error', { vars: 'local' }] },
  },
];
