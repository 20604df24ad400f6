import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of `src` may import only from those before it. */
const LAYERS = [
  'engine',
  'formula',
  'feeds',
  'dom',
  'outline',
  'input',
  'scene',
  'presence',
  'drag',
  'features',
  'elements',
  'entries',
];

const layersAfter = (layer) => ({
  regex: `/(${[...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'designer'].join('|')})/`,
  message: `src/${layer} may import only the layers before it.`,
});
const ENGINE_INTERNALS = {
  regex: '/engine/(?!(plugin-api|([\\w-]+/)?index)\\.js$)',
  message: 'Import engine/plugin-api.js, or the index.js of a part of the engine.',
};
const OTHER_FEATURES = {
  regex: `^\\.\\./(?!\\.)|/features/`,
  message: "Features do not import each other. They read each other's data with `actor.dataOf()`.",
};

const HANDLE = '/world|body|link/i';

const OWN_STATE = {
  selector: [
    `MemberExpression[property.name='state']:matches([object.name=${HANDLE}], [object.property.name=${HANDLE}])`,
    "ObjectPattern > [key.name='state']",
  ].join(),
  message: "A world's state is the engine's own. Add what you need to its plug-in interface.",
};

/** The features, and the attributes and states that are theirs. */
const FEATURE_WORDS =
  '/clothes|^lines$|sort(ing|able)|^lists$|lifted|homing|leaving|^gone$|^depth$|^loose$|snap(?!shot)|swip|outline|polygon|colli[ds]|linkLook|sway/i';
const FEATURE_NAMES = {
  selector: `:matches(Identifier, PrivateIdentifier)[name=${FEATURE_WORDS}], Literal[value=${FEATURE_WORDS}]`,
  message: 'src/scene names no feature. Give features a hook or an override for this.',
};

const forbid = (folder, ...patterns) => ({
  files: [`src/${folder}/**/*.ts`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  // The framework apps have their own parsers, and `npm run lint` in their folder.
  { ignores: ['dist', '.cache', 'site', 'demo/frameworks'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.js'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // These run functions in a page.
  {
    files: [
      'test/adoption/**',
      'test/site/**',
      'test/designer/*.mjs',
      'test/package/standalone.test.mjs',
      'test/package/use-every-tag.mjs',
    ],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
  },
  forbid('engine', layersAfter('engine')),
  ...LAYERS.slice(1, -1).map((layer) => forbid(layer, layersAfter(layer), ENGINE_INTERNALS)),
  forbid('entries', ENGINE_INTERNALS),
  forbid('features/*', layersAfter('features'), ENGINE_INTERNALS, OTHER_FEATURES),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/engine/**'],
    rules: { 'no-restricted-syntax': ['error', OWN_STATE] },
  },
  {
    files: ['src/scene/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', OWN_STATE, FEATURE_NAMES] },
  },
  forbid('designer', {
    regex: `/(${LAYERS.slice(0, -1).join('|')})/`,
    message: "The designer is a user of the library, and imports only the package's entries.",
  }),
);
