import js from '@eslint/js';
import { cruise } from 'dependency-cruiser';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const { output: engine } = await cruise(['src/engine.ts'], {
  baseDir: import.meta.dirname,
  tsPreCompilationDeps: true,
  skipAnalysisNotInRules: true,
});

const UNPORTABLE_MATH =
  'random pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan asin acos atan atan2 sinh cosh tanh';
const SAME_EVERYWHERE = 'Rules must give the same result in every engine, on every run.';
const STRICT_POLICY = 'A strict Content Security Policy forbids this.';

const UNDER_POLICY = [
  'MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]',
  'ImportDeclaration[source.value=/style-map|unsafe-/]',
  'TemplateElement[value.raw=/\\sstyle=/]',
].map((selector) => ({ selector, message: STRICT_POLICY }));

export default defineConfig(
  { ignores: ['dist', 'site', 'server/lib', 'server/dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      'prefer-const': ['error', { destructuring: 'all' }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'examples/**/*.ts'],
    extends: [lit['flat/recommended'], wc['flat/recommended']],
    rules: {
      // `import { type A }` still loads its module, though the check of the layers takes it for a type.
      '@typescript-eslint/no-import-type-side-effects': 'error',
      // An interface beside a class is how an element types its events without adding code.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      'no-restricted-syntax': ['error', ...UNDER_POLICY],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // The rules, solvers and pilots are whatever the engine imports. A fresh seed has to come from somewhere.
    files: [
      ...engine.modules.map(({ source }) => source),
      'src/engine/**/*.ts',
      'src/games/*/rules/**/*.ts',
      'examples/*/rules.ts',
    ],
    ignores: ['src/engine/seed.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto', 'Intl'].map((name) => ({
          name,
          message: SAME_EVERYWHERE,
        })),
      ],
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        // Every engine raises two to a whole power exactly.
        {
          selector: "BinaryExpression[operator='**']:not([left.value=2])",
          message: SAME_EVERYWHERE,
        },
      ],
    },
  },
  {
    files: ['scripts/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(\\.\\./)+test/',
              message: 'Tests import from scripts/, never the reverse.',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: {
      // Chai asserts through properties, and tests hand over values of the wrong type on purpose.
      '@typescript-eslint/no-unused-expressions': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
      'no-restricted-properties': [
        'error',
        ...['it', 'describe'].map((object) => ({ object, property: 'only' })),
      ],
    },
  },
  {
    files: ['test/**/*.node.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^\\.(?!.*/src/)',
              importNames: [
                'launchBrowser',
                'launchOptions',
                'useBrowser',
                'usePeople',
                'useStage',
              ],
              message: 'A test that drives a browser is named *.e2e.ts.',
            },
          ],
        },
      ],
    },
  },
);
