// What keeps the CDN script small. The package's own modules are left as they are written.
import { readdirSync, readFileSync } from 'node:fs';
import { minifySync } from 'oxc-minify';

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const WORD = /([A-Za-z_]\w*)/g;
/** A key that is never read by its name, only looked up, is data and must stay. */
const PROPERTY_READ = /((?<=\.)\w+|(?<=const \{)[^}]*)/g;
const MEMBER = /^ +(?:readonly |get )?(\w+)\??[:(<]/gm;
const INTERNAL_MODULE = /dist[\\/](?!feeds|vendor)\w+[\\/]/;
/** Modules whose object keys reach users as data. */
const PUBLIC_DATA = readdirSync('src', { recursive: true }).flatMap((file) =>
  /\b(events|messages|entry)\.ts$/.test(file) ? `src/${file}` : [],
);

const LIBS = 'node_modules/typescript/lib/';
const PLATFORM = readdirSync(LIBS).flatMap((file) =>
  /^lib\.(dom|es)/.test(file) ? LIBS + file : [],
);
const NOTICE = '/*! See LICENSES.txt */';

/** A minifier leaves the insides of templates alone. */
export const squeezeStyles = () => ({
  name: 'squeeze-styles',
  transform: (code) =>
    code.replace(/\bcss ?`[^`]*`/g, (styles) =>
      styles
        .replace(/;\s*\}/g, '}')
        .replace(/\s+/g, ' ')
        .replace(/ ?([{};,`]) ?|(:) /g, '$1$2'),
    ),
});

/** Our one decorator is on fields and returns nothing, so TypeScript's helper can be one line. */
export const smallDecorate = () => ({
  name: 'small-decorate',
  load: (id) =>
    id.includes('tslib')
      ? 'export const __decorate = ([decorate], target, key) => decorate(target, key);'
      : null,
});

/**
 * Minifies, and shortens the property names that only our internals use. A name is kept if it is
 * in the manifest, in public data, in a dependency, in the DOM, or ever spelled as a string.
 * The browser tests run against the result.
 */
export function minifyInternals() {
  const internal = new Set();
  const kept = new Set([
    // The browser reads this one, but its types do not list it.
    'formAssociated',
    ...matches(readFileSync('custom-elements.json', 'utf8'), /"name": "(\w+)"/g),
    ...[...PUBLIC_DATA, ...PLATFORM].flatMap((file) => matches(readFileSync(file, 'utf8'), MEMBER)),
  ]);
  const short = new Set();
  /** Passed from chunk to chunk, so that all agree on each short name. */
  let cache;
  return {
    name: 'minify-internals',
    moduleParsed({ id, code }) {
      if (/node_modules|vendor/.test(id)) for (const word of matches(code, WORD)) kept.add(word);
      for (const word of matches(code, WORD)) if (word.length <= 2) short.add(word);
      const read = INTERNAL_MODULE.test(id) ? matches(code, PROPERTY_READ).join() : '';
      for (const word of matches(read, WORD)) internal.add(word);
      for (const word of matches(code, /['"](\w+)['"]/g)) kept.add(word);
    },
    renderChunk(code, { fileName, isEntry }, _, { chunks }) {
      for (const name of Object.values(chunks).flatMap((chunk) => chunk.exports)) kept.add(name);
      const shortened = [...internal].filter((name) => name.length > 2 && !kept.has(name));
      const include = new RegExp(`^(${shortened.join('|')})$`);
      const mangleProps = { include, reserved: [...short], cache };
      const result = minifySync(fileName, code, { module: true, mangleProps });
      if (result.errors.length) this.error(result.errors[0].message);
      cache = result.mangleCache;
      return isEntry ? NOTICE + result.code : result.code;
    },
  };
}
