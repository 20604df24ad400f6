// What keeps the CDN script small. The package's own modules are left as they are written.
import swc from '@swc/core';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { minifySync } from 'oxc-minify';

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const WORD = /([A-Za-z_]\w*)/g;
/** A key that is never read by its name, only looked up, is data and must stay. */
const PROPERTY_READ = /((?<=\.)\w+|(?<=const \{)[^}]*)/g;
const MEMBER = /^(?: +(?:readonly |get )?|declare (?:var|function) )(\w+)\??[:(<]/gm;
const INTERNAL_MODULE = /dist[\\/](?!feeds|vendor)\w+[\\/]/;
/** These use only public names of the rest. Their own are left long, and so keep no name long elsewhere. */
const UNSHORTENED_MODULE = /dist[\\/]designer|node_modules[\\/](parse5|dompurify|entities)[\\/]/;
/** Modules whose object keys reach users as data. */
const PUBLIC_DATA = readdirSync('src', { recursive: true }).flatMap((file) =>
  /\b(events|messages|entry)\.ts$/.test(file) ? `src/${file}` : [],
);

const LIBS = 'node_modules/typescript/lib/';
const PLATFORM = readdirSync(LIBS).flatMap((file) =>
  /^lib\.(dom|es)/.test(file) ? LIBS + file : [],
);
/** Variables that compress better under their own names, which recur as properties. */
const BETTER_UNSHORTENED = 'y vx vy width height from to h i bodies held'.split(' ');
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

/** By file: parts of Lit that cannot matter in this build, and what takes their place. */
const NEEDLESS = new Map([
  [
    'css-tag.js',
    [
      // Every browser that has `:state()` can adopt style sheets.
      [/\w\.ShadowRoot&&[^,]*CSSStyleSheet\.prototype/, 'true'],
      // A cache for styles that are written out more than once. Ours are constants.
      [/void 0!==(\w)&&1===\1\.length/, 'false'],
      // The script does not export the class whose constructor this guards.
      [/if\((this\._\$cssResult\$=!0),\w!==\w\)throw Error\("[^"]*"\)/, '$1'],
    ],
  ],
  [
    'reactive-element.js',
    [
      // Nor does any such browser need the polyfill for shadow DOM.
      [/\w\.reactiveElementPolyfillSupport/, 'undefined'],
      // Tells Lit's development build of other copies, and the script's own is private.
      [/\(\w\.reactiveElementVersions\?\?=\[\]\)\.push\([^)]*\)/, '0'],
      // No property reflects.
      [/\w=\w\.trustedTypes,(\w)=\w\?\w\.emptyScript:""/, '$1=""'],
      [/_\$ET\(\w,\w\)\{.*?(?=_\$AK\()/, ''],
      [/this\._\$Eq&&=.*?,(?=this\._\$EM)/, ''],
      // Each parses its own text, so none has a type for Lit to convert to.
      [/\{toAttribute\(.*?return \w\}\}/, '{fromAttribute:text=>text}'],
    ],
  ],
]);

export const trimLit = () => ({
  name: 'trim-lit',
  transform(code, id) {
    const parts = NEEDLESS.get(basename(id));
    if (!parts) return null;
    if (!parts.every(([part]) => part.test(code))) this.error('Lit has changed');
    return parts.reduce((text, [part, instead]) => text.replace(part, instead), code);
  },
});

/** Our one decorator is on fields and returns nothing, so it can be called without TypeScript's helper. */
export const plainDecorators = () => ({
  name: 'plain-decorators',
  transform: (code) =>
    code.replace(/__decorate\(\[([^]*?)\], (\w+\.prototype, "\w+"), void 0\)/g, '$1($2)'),
});

/** Gives each importer its own copy of the tuned numbers, so that no chunk exports them to another. */
export const inlineTuning = () => ({
  name: 'inline-tuning',
  resolveId: (source, importer) =>
    importer && /engine.tuning\.js$/.test(resolve(dirname(importer), source))
      ? `${resolve(dirname(importer), source)}?${importer}`
      : null,
  load: (id) => (id.includes('?') ? readFileSync(id.split('?')[0], 'utf8') : null),
});

/** Every property name that a module spells out: in an access, a pattern, an object or a class. */
function propertiesIn(ast) {
  const names = [];
  JSON.stringify(ast, (key, node) => {
    if ((key === 'property' || key === 'key') && node?.name) names.push(node.name);
    return typeof node === 'bigint' ? undefined : node;
  });
  return names;
}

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
    moduleParsed({ id, code, ast }) {
      if (UNSHORTENED_MODULE.test(id)) return;
      const properties = propertiesIn(ast);
      if (/node_modules|vendor/.test(id)) for (const name of properties) kept.add(name);
      for (const name of properties) if (name.length <= 2) short.add(name);
      const read = INTERNAL_MODULE.test(id) ? matches(code, PROPERTY_READ).join() : '';
      for (const word of matches(read, WORD)) internal.add(word);
      for (const word of matches(code, /['"](\w+)['"]/g)) kept.add(word);
    },
    renderChunk(code, { fileName, isEntry, moduleIds }, _, { chunks }) {
      for (const name of Object.values(chunks).flatMap((chunk) => chunk.exports)) kept.add(name);
      const shortened = [...internal].filter((name) => name.length > 2 && !kept.has(name));
      const include = new RegExp(`^(${shortened.join('|')})$`);
      const isUnshortened = moduleIds.some((id) => UNSHORTENED_MODULE.test(id));
      const mangleProps = isUnshortened ? undefined : { include, reserved: [...short], cache };
      const mangle = { reserved: BETTER_UNSHORTENED };
      const result = minifySync(fileName, code, { module: true, mangle, mangleProps });
      if (result.errors.length) this.error(result.errors[0].message);
      cache = result.mangleCache ?? cache;
      // A second minifier inlines what is used once, which the first does not.
      const swcPass = (text, options) =>
        swc.minifySync(text, { module: true, ecma: 2022, ...options }).code;
      const inlined = swcPass(result.code, {
        compress: { passes: 3, keep_fargs: false, sequences: false },
        mangle: false,
      });
      // In one pass with the inlining, a reserved name is not renamed where it comes to hide another.
      return (isEntry ? NOTICE : '') + swcPass(inlined, { compress: false, mangle });
    },
  };
}

const SHARED = 'globalThis[Symbol.for("spring-panel")]';
const FROM_ENTRY = /(import|export)(?:\{([^}]*)\}from)?"\.\/spring-panel\.js";/g;
const pairsIn = (list) =>
  list
    .split(',')
    .map((specifier) => specifier.split(' as '))
    .map(([name, alias = name]) => [name, alias]);

/**
 * Hands the entry's internals to the other chunks through a global. An import would run a second
 * copy of the entry wherever a page loads it by another address, as with `?v=2`.
 */
export function shareWithoutImports() {
  let tell;
  const insideNames = new Promise((resolve) => (tell = resolve));
  return {
    name: 'share-without-imports',
    async renderChunk(code, { isEntry }) {
      if (isEntry) {
        return code.replace(/export\{([^}]*)\}/, (_, list) => {
          const pairs = pairsIn(list);
          tell(new Map(pairs.map(([inside, alias]) => [alias, inside])));
          const shared = pairs.map(([inside]) => inside);
          // Public names are longer.
          const exported = pairs.filter(([, alias]) => alias.length > 2);
          return `${SHARED}??={${shared}};export{${exported.map((pair) => pair.join(' as '))}}`;
        });
      }
      const names = await insideNames;
      const linked = code.replace(FROM_ENTRY, (_, verb, list) => {
        if (!list) return '';
        const pairs = pairsIn(list);
        const localOf = (alias) => (verb === 'import' ? alias : `shared_${alias}`);
        const taken = pairs.map(([name, alias]) => `${names.get(name)}:${localOf(alias)}`);
        const passedOn = pairs.map(([, alias]) => `${localOf(alias)} as ${alias}`);
        return `const{${taken}}=${SHARED};${verb === 'export' ? `export{${passedOn}};` : ''}`;
      });
      if (linked.includes('./spring-panel.js')) this.error('A chunk still imports the entry');
      return linked;
    },
  };
}
