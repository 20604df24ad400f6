// What search looks through: each section of the manual, and each example. As a record of its own,
// a section is found only if it has the words itself, and a long page does not bury it.
import * as pagefind from 'pagefind';
import { escapeHtml } from './assets/html.js';
import { readManual } from './manual.mjs';
import { readScenes } from './scenes.mjs';

const HEADING = /^<h\d(?: id="(.*?)")?.*<\/h\d>/;

/** The attributes, events and so on that begin the rows of the reference's tables. */
const namesIn = (html) =>
  [...html.matchAll(/<tr>\s*<td><code>([\w-]+)/g)].map(([, name]) => name.toLowerCase()).join(' ');

/** @param title As HTML, like `text`. */
function record(url, part, title, text) {
  // To Pagefind, < and > are letters, and these are not. The search dialog turns them back.
  const bare = (html) => html.replaceAll('&lt;', '⟨').replaceAll('&gt;', '⟩');
  const meta = (name, content) =>
    `<meta data-pagefind-meta="${name}[content]" content="${content}">`;
  const names = url.startsWith('docs/elements.') ? namesIn(text) : '';
  const head =
    meta('title', bare(title)) + meta('part', escapeHtml(part)) + (names && meta('defines', names));
  return {
    url,
    content: `<html lang="en"><head>${head}</head><body><h1>${bare(title)}</h1>${bare(text)}</body></html>`,
  };
}

const sectionsOf = ({ url, title, html }) =>
  html.split(/(?=<h[2-4] id=)/).map((section) => {
    const [heading, id] = HEADING.exec(section);
    const [name, text] = [heading.replace(/<.*?>/g, ''), section.slice(heading.length)];
    return id ? record(`${url}#${id}`, title, name, text) : record(url, 'Manual', name, text);
  });

export async function writeSearchIndex(outputPath) {
  const records = [
    ...readManual().flatMap(({ pages }) => pages.flatMap(sectionsOf)),
    ...readScenes().map(({ name, title, summary }) =>
      record(`examples/${name}.html`, 'Example', escapeHtml(title), escapeHtml(summary)),
    ),
  ];
  const { index } = await pagefind.createIndex({ includeCharacters: '-' });
  const results = [];
  for (const each of records) results.push(await index.addHTMLFile(each));
  results.push(await index.writeFiles({ outputPath }));
  await pagefind.close();
  const errors = results.flatMap((result) => result.errors);
  if (errors.length) throw new Error(errors.join('\n'));
}
