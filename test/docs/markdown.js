// Reads the little Markdown that the docs use, in Node and in a browser.
const FENCE = /^ *```(\w*).*\n([^]*?)^ *```$/gm;

const proseOf = (text) => text.replace(FENCE, '');

/** The fenced blocks in a language, each with the `line` at which it starts. */
export const blocksOf = (text, language) =>
  [...text.matchAll(FENCE)]
    .filter(([, name]) => name === language)
    .map(({ 2: code, index }) => ({ code, line: text.slice(0, index).split('\n').length }));

/** Where its links and pictures point, except to other sites. */
export const linksOf = (text) =>
  [...proseOf(text).matchAll(/\]\((?!https?:)([^)]*)\)/g)].map(([, target]) => target);

/** The anchors that GitHub gives its headings. */
export const anchorsOf = (text) =>
  [...proseOf(text).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** The README and the pages that it links. */
export const pagesOf = (readme) => [
  'README.md',
  ...new Set(linksOf(readme).flatMap((target) => /^docs\/.*\.md/.exec(target) ?? [])),
];
