// Display names for parts, which avoid tag names.
import { isConnector } from './source/references.js';
import { textOf, type Part } from './source/source.js';

export const sentenceCase = (name: string): string =>
  name
    .replace(/^-+/, '')
    .replaceAll('-', ' ')
    .replace(/^./, (first) => first.toUpperCase());

export const firstFew = (names: string[]): string =>
  names.slice(0, 3).join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');

/** A word such as "rope" or "cloth", which is also the key of its icon. */
export function kindOf({ tag, attributes }: Part): string {
  const kind = attributes.get('kind')?.trim().toLowerCase() ?? '';
  if (tag === 'spring-panel') return 'scene';
  if (tag === 'spring-link') return /^(rope|rod)$/.test(kind) ? kind : 'spring';
  if (tag === 'spring-mesh') return kind === 'blob' ? kind : 'cloth';
  return tag.replace(/^\w+-/, '');
}

export function nameOf(part: Part): string {
  const ends = ['from', 'to'].flatMap((end) => part.attributes.get(end) ?? []);
  if (!part.id && isConnector(part) && ends.length) return ends.join(' – ');
  const text = part.tag === 'spring-item' ? textOf(part.node).trim().replace(/\s+/g, ' ') : '';
  return part.id || part.attributes.get('label') || text.slice(0, 40) || sentenceCase(kindOf(part));
}
