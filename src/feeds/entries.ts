import { parseFeed } from './parse.js';
import type { Entry } from './entry.js';
import { webUrl } from './urls.js';
import type { Tag } from './xml.js';

/** Characters of its text that stand in for a missing title. */
const EXCERPT = 80;
const BODIES = ['content:encoded', 'content', 'description', 'summary'];
const PICTURE_NAME = /\.(avif|gif|jpe?g|png|svg|webp)($|[?#])/i;

/** The entries of a feed that was served from `base`. Their ids may repeat. */
export async function readEntries(text: string, base: string): Promise<Entry[]> {
  const { channel, items } = await parseFeed(text, base);
  const artwork = first(channel.all('itunes:image'), (tag) => tag.url('href'));
  return items.map((item) => {
    const title = titleOf(item);
    const link = linkOf(item);
    const enclosure = first(
      enclosuresOf(item).sort((a, b) => +isPicture(a) - +isPicture(b)),
      addressOf,
    );
    const id = first(item.all('guid', 'id'), (tag) => tag.text) ?? item.attribute('rdf:about');
    return {
      id: id || link || enclosure || title || 'entry',
      title,
      link,
      image: imageOf(item) ?? artwork,
      enclosure,
      date: dateOf(item),
    };
  });
}

function first<T>(
  candidates: Iterable<T>,
  read: (candidate: T) => string | null | undefined,
): string | null {
  for (const candidate of candidates) {
    const value = read(candidate);
    if (value) return value;
  }
  return null;
}

const parseHtml = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

function plainText(tag: Tag, atom: boolean): string {
  let { text } = tag;
  const declared = /^(text\/)?html$/.test(tag.attribute('type') ?? '');
  // RSS does not say whether a title is HTML. With no end tag, "The <img> element" is taken as typed.
  const hasTags = atom ? declared : !tag.name.endsWith('title') || /<\/\w|\/>/.test(text);
  if (!hasTags && !atom && /&#?\w+;/.test(text))
    text = parseHtml(text.replaceAll('<', '&lt;')).body.textContent;
  if (hasTags) {
    const { body } = parseHtml(text);
    for (const hidden of body.querySelectorAll('script, style')) hidden.remove();
    for (const block of body.querySelectorAll('br, p, div, li')) block.after(' ');
    text = body.textContent;
  }
  // As in HTML, &#146; and its like mean the Windows characters, not controls.
  text = text.replace(/[\x80-\x9f]/g, (code) =>
    new TextDecoder('windows-1252').decode(Uint8Array.of(code.charCodeAt(0))),
  );
  return text.replace(/\s+/g, ' ').trim();
}

function titleOf(item: Tag): string {
  const read = (tag: Tag) => plainText(tag, item.name === 'entry');
  const title = first(item.all('title', 'dc:title', 'media:title', 'itunes:title'), read);
  if (title) return title;
  const words = [...(first(item.all(...BODIES.toReversed()), read) ?? '').slice(0, 4 * EXCERPT)];
  return words.length > EXCERPT
    ? `${words
        .slice(0, EXCERPT - 1)
        .join('')
        .trimEnd()}…`
    : words.join('');
}

const linksOf = (item: Tag, rel: string): Tag[] =>
  item
    .all('link', 'atom:link', 'a10:link')
    .filter((link) => (link.attribute('rel') || 'alternate').toLowerCase() === rel);

function linkOf(item: Tag): string | null {
  const links = linksOf(item, 'alternate');
  const pages = links.filter((link) => (link.attribute('type') ?? 'html').includes('html'));
  const permalinks = item.all('guid').filter((guid) => guid.attribute('ispermalink') !== 'false');
  return (
    first([...pages, ...links], (link) => link.url('href') ?? link.url()) ??
    first(permalinks, (guid) => webUrl(guid.text))
  );
}

const addressOf = (tag: Tag): string | null => tag.url('url', 'href', 'resource', 'rdf:resource');

const enclosuresOf = (item: Tag): Tag[] => [
  ...item.all('enclosure'),
  ...linksOf(item, 'enclosure'),
  ...item.all('enc:enclosure'),
];

function isPicture(tag: Tag): boolean {
  const kind = tag.attribute('medium') ?? tag.attribute('type');
  return kind ? kind.startsWith('image') : PICTURE_NAME.test(addressOf(tag) ?? '');
}

function imageOf(item: Tag): string | null {
  const declared = [
    ...item.descendants('media:thumbnail'),
    ...[...item.descendants('media:content'), ...enclosuresOf(item)].filter(isPicture),
    ...item.all('itunes:image'),
  ];
  return first(declared, addressOf) ?? first(item.all(...BODIES), pictureIn);
}

function pictureIn(body: Tag): string | null {
  const { text, base } = body;
  const escaped = /<img\b/i.test(text) ? [...parseHtml(text).images] : [];
  const pictures = [
    ...body.descendants('img').map((tag) => (name: string) => tag.attribute(name)),
    ...escaped.map((image) => (name: string) => image.getAttribute(name)),
  ];
  return first(pictures, (attribute) => {
    const isTracker = ['width', 'height'].some((side) => parseFloat(attribute(side) ?? '') <= 1);
    return isTracker
      ? null
      : (webUrl(attribute('src'), base) ?? webUrl(attribute('data-src'), base));
  });
}

/** Zones that feeds name and browsers do not know. */
const ZONES = new Map(
  Object.entries({ BST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3, JST: 9, AEST: 10, AEDT: 11 }),
);

function dateOf(item: Tag): string | null {
  return first(
    item.all('pubdate', 'published', 'dc:date', 'updated', 'atom:updated', 'a10:updated'),
    ({ text }) => {
      // Browsers find a date in almost anything, and would guess at the order of 02/01/2026.
      if (!/^\d{4}-\d\d|\d,? [a-z]{3,9},? \d\d|[a-z]{3} \d\d?,? .*\d{4}/i.test(text.slice(0, 60)))
        return null;
      return new Date(
        text.replace(/\b[A-Z]{3,4}$/, (zone) =>
          ZONES.has(zone) ? `GMT+${ZONES.get(zone)}` : zone,
        ),
      ).toJSON();
    },
  );
}
