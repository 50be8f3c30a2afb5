import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of src/, from the top down. Each imports only from the layers below its own. */
const layers = [
  ['hosts', 'client'],
  ['tools'],
  ['doctor', 'bench', 'headless', 'setup'],
  ['session'],
  ['assets', 'unreal', 'checker'],
  ['history', 'policy'],
  ['editor', 'scripts', 'changes'],
  ['queue'],
  ['common'],
];

const noCommas = { selector: 'SequenceExpression', message: 'A comma expression hides an effect: write statements.' };

const noZodCore = {
  selector: 'MemberExpression[object.name=z][property.name=core]',
  message: "As a value, z.core puts all of zod in the bundles. Import the name from 'zod/v4/core'.",
};

// A selector, since no-restricted-imports does not see import().
const oneWayImports = layers.flatMap((layer, depth) =>
  layer.map((folder) => {
    const below = layers.slice(depth + 1).flat();
    const others = layers.flat().filter((other) => other !== folder && !below.includes(other));
    const selector = `Literal.source[value=/^(\\.\\.\\x2f)+(${others.join('|')})\\x2f/]`;
    const message = `Imports point one way: src/${folder} may use ${below.join(', ') || 'no other folder'}.`;
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-syntax': ['error', noCommas, noZodCore, { selector, message }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { rules: { 'no-restricted-syntax': ['error', noCommas] } },
  oneWayImports,
  { files: ['test/**', 'scripts/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
