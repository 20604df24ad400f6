// What a scene loads from outside its own text, and so would miss on a disk with no network.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { elementsIn, textOf, type Source } from './source.js';

const IN_CSS = /(?:url\(\s*["']?|(?:@import\s*|image-set\(\s*)["'])([^"')]*)/gi;
const IN_SCRIPT = /\b(?:from|import|fetch)\s*\(?\s*["'`]([^"'`]*)/g;

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, address]) => address);

function addressesOf(element: Tree.Element): string[] {
  const { tagName, attrs } = element;
  const isLink = /^(a|area|base)$/.test(tagName);
  return [
    ...attrs.flatMap(({ name, value }) =>
      /^(src|srcset|poster|data|background)$/.test(name) || (name === 'href' && !isLink)
        ? value
        : matches(name === 'style' ? value : '', IN_CSS),
    ),
    ...(tagName === 'style' ? matches(textOf(element), IN_CSS) : []),
    ...(tagName === 'script' ? matches(textOf(element), IN_SCRIPT) : []),
    ...('content' in element
      ? elementsIn((element as Tree.Template).content).flatMap(addressesOf)
      : []),
  ];
}

/** One that starts with `{` is a feed's placeholder, for which the feed's own address speaks. */
export const outsideAddressesOf = ({ elements }: Source): string[] => [
  ...new Set(elements.flatMap(addressesOf).filter((each) => !/^\s*(data:|#|\{|$)/i.test(each))),
];
