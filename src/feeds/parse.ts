import Parser from 'rss-parser';
import { Tag, type XmlNode } from './xml.js';

/** Far deeper than any feed, and shallow enough for recursion. */
const MAX_DEPTH = 500;

/** Characters in which the root element must start. */
const PROLOGUE = 100_000;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
/** Outside CDATA: a `<` that starts no tag, and an enclosure that is not closed. */
const SLIPS = /<!\[CDATA\[[^]*?(?:\]\]>|$)|<(?=[\s\d=])|(<enclosure\s[^<>]*[^<>/])>/g;

export interface Feed {
  /** The channel, or in Atom the feed itself. */
  channel: Tag;
  items: Tag[];
}

/** The part of rss-parser that its types leave out. */
interface Internals {
  xmlParser: { saxParser: { tags: unknown[] } };
}

/** Finds the entries of an RSS or Atom feed. Fails with a sentence for the user. */
export async function parseFeed(text: string, base: string): Promise<Feed> {
  const root = /<(?:!doctype html|html)\b|<(rss|feed|rdf:rdf)[\s>/]/i.exec(
    text.slice(0, PROLOGUE).replace(COMMENT, (comment) => ' '.repeat(comment.length)),
  );
  if (!text.trim()) throw new Error('The answer is empty.');
  if (root ? !root[1] : /<(head|body|div|p)\b/i.test(text))
    throw new Error('It is an HTML page, not an RSS or Atom feed.');
  if (!root) throw new Error('It is not an RSS or Atom feed.');
  // Servers put warnings before the XML.
  const xml = text
    .slice(root.index)
    .replace(SLIPS, (match, open?: string) =>
      open ? `${open}/>` : match === '<' ? '&lt;' : match,
    );
  if (!new RegExp(`</${root[1]}\\s*>|^[^>]*/>`, 'i').test(xml)) {
    throw new Error('The XML is incomplete: it is cut off before its end.');
  }

  const parser = new Parser({
    defaultRSS: 2,
    xml2js: {
      // Feeds have bare ampersands and unescaped HTML in them.
      strict: false,
      explicitChildren: true,
      preserveChildrenOrder: true,
      charsAsChildren: true,
      includeWhiteChars: true,
      attrNameProcessors: [(name: string) => name.toLowerCase()],
      tagNameProcessors: [
        (name: string) => {
          if ((parser as unknown as Internals).xmlParser.saxParser.tags.length > MAX_DEPTH) {
            throw new RangeError(`Its XML is nested deeper than the limit of ${MAX_DEPTH}.`);
          }
          return name === 'RDF:RDF' ? 'rdf:RDF' : name.toLowerCase();
        },
      ],
    },
  });

  // Its own builders lose `xml:base`, and give up on a whole feed for one bad date or link.
  const rss = ({ rss }: Record<string, XmlNode>): Feed => {
    const outer = new Tag(rss, base);
    const [channel = outer] = outer.all('channel');
    return { channel, items: [...new Set([channel, outer])].flatMap((tag) => tag.all('item')) };
  };
  const builders = {
    buildRSS2: rss,
    buildRSS0_9: rss,
    buildRSS1: (document: Record<string, XmlNode>) => rss({ rss: document['rdf:RDF'] }),
    buildAtomFeed({ feed }: Record<string, XmlNode>): Feed {
      const channel = new Tag(feed, base);
      return { channel, items: channel.all('entry') };
    },
  };
  return new Promise((resolve, reject) => {
    const malformed = new Error(
      'The XML is malformed: a tag, comment or CDATA section never ends.',
    );
    Object.assign(parser, builders)
      .parseString(xml)
      .then(
        (feed) => resolve(feed as unknown as Feed),
        (error) => reject(error instanceof RangeError ? error : malformed),
      );
    // It parses at once, and never answers if the root is left open.
    setTimeout(reject, 0, malformed);
  });
}
