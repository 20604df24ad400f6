import { webUrl } from './urls.js';

/** An element as the parser gives it, with its names in lower case. */
export interface XmlNode {
  '#name'?: string;
  $?: Record<string, string | undefined>;
  $$?: XmlNode[];
  _?: string;
}

const TEXT = '__text__';

/** An element of a feed, which knows the base of its relative addresses. */
export class Tag {
  readonly name: string;
  readonly base: string;
  readonly #node: XmlNode;

  constructor(node: XmlNode, outerBase: string) {
    this.#node = node;
    this.name = node['#name'] ?? '';
    this.base = webUrl(this.attribute('xml:base'), outerBase) ?? outerBase;
  }

  attribute(name: string): string | undefined {
    return this.#node.$?.[name]?.trim();
  }

  /** Its children with these names: all with the first name, then all with the second. */
  all(...names: string[]): Tag[] {
    const children = this.#node.$$ ?? [];
    return names
      .flatMap((name) => children.filter((child) => child['#name'] === name))
      .map((child) => new Tag(child, this.base));
  }

  descendants(name: string): Tag[] {
    return (this.#node.$$ ?? []).flatMap((node) => {
      if (node['#name'] === TEXT) return [];
      const child = new Tag(node, this.base);
      return child.name === name ? [child] : child.descendants(name);
    });
  }

  get text(): string {
    return textOf(this.#node).trim();
  }

  /** The address in the first of these attributes that has one, or with none, in its text. */
  url(...attributes: string[]): string | null {
    const text = attributes.length
      ? attributes.map((name) => this.attribute(name)).find(Boolean)
      : this.text;
    return webUrl(text, this.base);
  }
}

function textOf(node: XmlNode): string {
  if (node['#name'] === 'script' || node['#name'] === 'style') return '';
  return node.$$?.map(textOf).join('') ?? node._ ?? '';
}
