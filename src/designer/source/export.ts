// The two forms of export. Neither changes the user's text, except to make it run and read rightly.
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { Scene } from '../editor.js';
import { isLibrary, isSlot, LIBRARY_SLOT } from './library.js';
import { escapeText, Rewrite } from './rewrite.js';
import { attributeOf, elementsIn, isElement, startTagOf, type Source } from './source.js';

/** Whether a tag there would be one of HTML, and not part of an unclosed comment, `<svg>` or the like. */
const takesTagAt = (text: string, offset: number): boolean =>
  elementsIn(parse(text.slice(0, offset) + LIBRARY_SLOT, { sourceCodeLocationInfo: true })).some(
    (element) => isSlot(element) && element.sourceCodeLocation!.startOffset === offset,
  );

/** Puts a script in the page's slot. Without one it goes at `end`, or else before the scene. */
function placeLibrary(rewrite: Rewrite, script: string, end: number): void {
  const { text, newline, elements, parts } = rewrite.source;
  const slot = elements.find(isSlot)?.sourceCodeLocation;
  if (slot) return rewrite.splice(slot.startOffset, slot.endOffset, script);
  const at = takesTagAt(text, end) ? end : parts[0].start;
  if (script) rewrite.splice(at, at, script + newline);
}

/** Exports are UTF-8. This corrects any other declared charset, and tells whether one is declared. */
function declareUtf8(rewrite: Rewrite): boolean {
  const { text, elements } = rewrite.source;
  // ASCII reads the same in whatever the page declares.
  if (/^[\0-\x7F]*$/.test(text)) return true;
  let isDeclared = false;
  for (const meta of elements.filter(({ tagName }) => tagName === 'meta').map(startTagOf)) {
    const isPragma = /^content-type$/i.test(meta.attributes.get('http-equiv') ?? '');
    const [name, label] = isPragma
      ? ['content', /(?<=charset\s*=\s*['"]?)[\w:.-]+/i]
      : ['charset', /\S+/];
    const value = meta.attributes.get(name) ?? '';
    isDeclared ||= label.test(value);
    if (label.test(value) && !/\butf-?8/i.test(value))
      rewrite.set(meta, { [name]: value.replace(label, 'utf-8') });
  }
  return isDeclared;
}

/** What to paste into a page. Of a whole page, that is its content, styles and scripts. */
export function snippetOf(source: Source): string {
  const rewrite = new Rewrite({ source, selection: [] });
  if (!source.isPage) {
    declareUtf8(rewrite);
    return rewrite.text;
  }
  const isAboutPage = (element: Tree.Element): boolean =>
    element.parentNode!.nodeName === 'head' &&
    (/^(title|meta|base)$/.test(element.tagName) ||
      (element.tagName === 'link' && !/stylesheet/i.test(attributeOf(element, 'rel') ?? '')));
  const spans = [
    ...source.pageTags.flatMap((node) =>
      isElement(node)
        ? [node.sourceCodeLocation!.startTag, node.sourceCodeLocation!.endTag]
        : node.sourceCodeLocation,
    ),
    ...source.elements
      .filter((element) => isAboutPage(element) || isLibrary(element))
      .map((element) => element.sourceCodeLocation),
  ];
  for (const span of spans)
    if (span) rewrite.remove({ start: span.startOffset, end: span.endOffset });
  // Where <body> is implied, the parser does not say where its end tag is.
  const closers = /(?:<\/(?:body|html)>\s*)+$/i.exec(source.text);
  if (closers && takesTagAt(source.text, closers.index))
    rewrite.splice(closers.index, source.text.length, '');
  return rewrite.text.replace(/^\s*\n/, '').trimEnd() + source.newline;
}

/**
 * The `color-scheme` to show a scene in. What was written for another page is light, as in a
 * browser, unless it says otherwise. The designer's own scenes suit both, and have none.
 */
export function colorSchemeOf(source: Source, { isImported }: Scene): string | undefined {
  const meta = source.elements.find((element) => attributeOf(element, 'name') === 'color-scheme');
  const declared =
    meta &&
    attributeOf(meta, 'content')
      ?.match(/light|dark/g)
      ?.join(' ');
  return declared ?? (isImported || source.isPage ? 'light' : undefined);
}

/** @param script What brings the library, or nothing to leave that to the page. */
export function pageOf(source: Source, scene: Scene, script: string): string {
  const { text, newline, pageTags } = source;
  const rewrite = new Rewrite({ source, selection: [] });
  const declaresCharset = declareUtf8(rewrite);
  if (!source.isPage) {
    if (!text.endsWith('\n')) rewrite.splice(text.length, text.length, newline);
    placeLibrary(rewrite, script, text.length);
    return [
      '<!doctype html>',
      '<html lang="en">',
      '<head>',
      '<meta charset="utf-8">',
      '<meta name="viewport" content="width=device-width, initial-scale=1">',
      `<title>${escapeText(scene.name)}</title>`,
      `<style>:root { color-scheme: ${colorSchemeOf(source, scene) ?? 'light dark'}; font-family: system-ui, sans-serif; }</style>`,
      '</head>',
      '<body>',
      `${rewrite.text}</body>`,
      '</html>',
      '',
    ].join(newline);
  }

  const tagNamed = (name: string) =>
    (pageTags.find(({ nodeName }) => nodeName === name) as Tree.Element | undefined)
      ?.sourceCodeLocation;
  if (!declaresCharset && !scene.hasBom) {
    const opener = (tagNamed('head') ?? tagNamed('html'))?.startTag ?? tagNamed('#documentType');
    const at = opener?.endOffset ?? 0;
    rewrite.splice(at, at, '<meta charset="utf-8">');
  }
  placeLibrary(rewrite, script, tagNamed('body')?.endTag?.startOffset ?? text.length);
  return (scene.hasBom ? '\uFEFF' : '') + rewrite.text;
}
