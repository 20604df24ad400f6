import { readFileSync } from 'node:fs';

const read = (file) => JSON.parse(readFileSync(new URL(`../${file}`, import.meta.url), 'utf8'));

/** The manifest's declaration of each tag, with the `path` of its module. */
export const elements = read('custom-elements.json').modules.flatMap(({ path, declarations }) =>
  declarations.filter(({ tagName }) => tagName).map((element) => ({ ...element, path })),
);

/** Everything that the package exports: how it is imported, and its file or its types, or both. */
export const exported = Object.entries(read('package.json').exports).map(([path, target]) => ({
  name: path.replace('.', 'spring-panel'),
  file: target.default,
  types: target.types,
}));

/** The exports that are modules. */
export const entries = exported.filter(({ file }) => file);
