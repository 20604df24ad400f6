// Why the parser found no end tag for an element. It is often written, and another tag is at fault.
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** The innermost element or comment whose markup includes an offset. */
function nodeAt(within: Tree.ParentNode, offset: number): Tree.Node | undefined {
  for (const node of within.childNodes) {
    // An element that is never closed may have no true end, so its content is asked first.
    const inner = 'childNodes' in node && nodeAt(node, offset);
    const span = node.sourceCodeLocation;
    if (inner) return inner;
    if (span && span.startOffset <= offset && offset < span.endOffset)
      return node.nodeName === '#text' ? within : node;
  }
  return undefined;
}

/** Finishes a sentence about the element. */
export function whyUnclosed(element: Tree.Element, text: string): string {
  const { startOffset, endOffset } = element.sourceCodeLocation!;
  const endTags = [...text.matchAll(new RegExp(`</${element.tagName}[\\s>]`, 'gi'))];
  for (const { index } of endTags.filter((tag) => tag.index > startOffset)) {
    const around = nodeAt(element, index);
    if (!around || around === element || !('tagName' in around)) continue;
    const { startLine, endTag } = around.sourceCodeLocation ?? {};
    const isCode = endTag && /^(script|style|textarea)$/.test(around.tagName);
    if (!startLine || isCode || endTag?.startOffset === index) continue;
    return `is not closed, since <${around.tagName}> on line ${startLine} has no end tag`;
  }
  const [closer] = /^<\/[\w-]+>/.exec(text.slice(endOffset)) ?? [];
  const opened = text.match(new RegExp(`<${element.tagName}[\\s>]`, 'gi')) ?? [];
  return closer && endTags.length >= opened.length
    ? `is closed too early, by ${closer} on line ${lineAt(text, endOffset)}`
    : 'has no end tag';
}
