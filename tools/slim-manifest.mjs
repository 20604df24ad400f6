import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const ID = resolve('src/designer/manifest.js');

/** A default as it would be written in markup. */
const asMarkup = (code) => code?.replace(/^\[(.*)\]$/, '$1').replace(/[',]/g, '');

const slim = (entry) => ({
  name: entry.name,
  description: entry.description,
  default: asMarkup(entry.default),
  syntax: entry.syntax,
  keywords: entry.keywords,
});

/** Gives the designer, as its `manifest.js`, what its inspector needs of `custom-elements.json`. */
export const slimManifest = () => ({
  name: 'slim-manifest',
  resolveId: (source, importer) => (importer && resolve(importer, '..', source) === ID ? ID : null),
  load(id) {
    if (id !== ID) return null;
    const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8'))
      .modules.flatMap((module) => module.declarations)
      .filter(({ tagName }) => tagName && tagName !== 'spring-designer')
      .map(({ tagName, description, attributes = [], cssProperties = [] }) => ({
        tag: tagName,
        description,
        attributes: attributes.map(slim),
        cssProperties: cssProperties.map(slim),
      }));
    return `export default ${JSON.stringify(elements)};`;
  },
});
