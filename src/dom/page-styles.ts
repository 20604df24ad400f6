// Styles that go into the author's own tree, where any rule of theirs must win over them.
import type { CSSResult } from '@lit/reactive-element';

export type Root = Document | ShadowRoot;

/** Tailwind and most others have a layer of this name. It is the guess where a page's sheets cannot be read. */
const USUAL_LAYER = 'base';

const adopted = new WeakMap<Root, { layer: string; sheets: Map<CSSResult, CSSStyleSheet> }>();

/** Adds them to the element's tree, once. `rewrite` makes the rules from their text. */
export function adoptPageStyles(
  element: Element,
  styles: CSSResult,
  rewrite = (text: string) => text,
): void {
  if (!element.isConnected) return;
  const root = element.getRootNode() as Root;
  if (!adopted.has(root)) adopted.set(root, { layer: lowestLayerOf(root), sheets: new Map() });
  const { layer, sheets } = adopted.get(root)!;
  if (!sheets.has(styles)) {
    const sheet = new CSSStyleSheet();
    // A layer of our own would come after all of the page's, and so win. One inside their first loses to all.
    sheet.replaceSync(`@layer ${layer}.spring-panel{${rewrite(styles.cssText)}}`);
    sheets.set(styles, sheet);
  }
  adoptSheet(root, sheets.get(styles)!);
}

/** Takes them out of a tree again. */
export function dropPageStyles(root: Root, styles: CSSResult): void {
  const sheets = adopted.get(root)?.sheets;
  dropSheet(root, sheets?.get(styles));
  sheets?.delete(styles);
}

/** Call it at each use, since the page may have replaced its list of sheets. */
export function adoptSheet({ adoptedStyleSheets }: Root, sheet: CSSStyleSheet): void {
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

export function dropSheet(root: Root, sheet?: CSSStyleSheet): void {
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
}

function lowestLayerOf({ styleSheets, adoptedStyleSheets }: Root): string {
  for (const sheet of [...styleSheets, ...adoptedStyleSheets]) {
    const layer = firstLayerIn(sheet);
    if (layer) return layer;
  }
  return USUAL_LAYER;
}

function firstLayerIn(sheet: CSSStyleSheet | null): string | undefined {
  for (const rule of rulesOf(sheet)) {
    let name: string | undefined;
    if (rule instanceof CSSLayerStatementRule) name = rule.nameList[0];
    else if (rule instanceof CSSLayerBlockRule) name = rule.name;
    else if (rule instanceof CSSImportRule) name = rule.layerName ?? firstLayerIn(rule.styleSheet);
    if (name) return name;
  }
  return undefined;
}

function rulesOf(sheet: CSSStyleSheet | null): Iterable<CSSRule> {
  try {
    return sheet?.cssRules ?? [];
  } catch {
    // It is from another origin.
    return [];
  }
}
