// Renaming, deleting and duplicating: the edits that must also update references to ids.
import { idsIn } from '../catalogue.js';
import { Rewrite, type Attributes } from './rewrite.js';
import { textOf, type Part, type Source } from './source.js';

const ID_LISTS = ['from', 'to', 'for', 'drop-to'];
const SELECTORS = ['on', 'snap'];
const FORMULAS = ['fx', 'fy', 'torque'];

const isWithin = (part: Part, outer: Part): boolean =>
  part.start >= outer.start && part.end <= outer.end;

/** The parts and everything inside them. */
const withDescendants = (source: Source, parts: Part[]): Part[] =>
  source.parts.filter((part) => parts.some((outer) => isWithin(part, outer)));

export const outermost = (parts: Part[]): Part[] =>
  parts.filter((part) => !parts.some((outer) => outer !== part && isWithin(part, outer)));

export const isConnector = ({ tag }: Part): boolean => /^spring-(link|joint)$/.test(tag);

export const endsOf = ({ attributes }: Part): string[] => [
  ...idsIn(attributes.get('from')),
  ...idsIn(attributes.get('to')),
];

const inSelectors = (text: string, names: Map<string, string>): string =>
  text.replace(/#([\p{L}\p{N}_-]+)/gu, (whole, id: string) =>
    names.has(id) ? `#${names.get(id)}` : whole,
  );

export const inSeries = (text: string, names: Map<string, string>): string =>
  text.replace(/[^\s,#]+/g, (series) => {
    const id = series.slice(0, Math.max(0, series.lastIndexOf('.')));
    return (names.get(id) ?? id) + series.slice(id.length);
  });

/** A hyphen may be a minus, so `x-red-sun.y` names the longest id that it ends in. */
const inFormula = (text: string, names: Map<string, string>, { parts }: Source): string =>
  text.replace(/(#?)([\p{L}\p{N}_-]+)(\.?)/gu, (whole, mark: string, run: string, dot: string) => {
    if (!dot) return whole;
    const [id] = parts
      .map((part) => part.id)
      .filter((each) => run === each || (!mark && run.endsWith(`-${each}`)))
      .sort((a, b) => b.length - a.length);
    const name = names.get(id);
    if (!name) return whole;
    const isMarked = mark || name.includes('-') || name === 'pointer';
    return `${run.slice(0, -id.length)}${isMarked ? '#' : ''}${name}.`;
  });

/** The attributes of a part that change when ids do. An id that becomes empty leaves its lists. */
function renamedIn(source: Source, { attributes }: Part, names: Map<string, string>): Attributes {
  const changes: Attributes = {};
  const kept = new Map([...names].filter(([, id]) => id));
  for (const [name, value] of attributes) {
    if (ID_LISTS.includes(name) && idsIn(value).some((id) => names.has(id))) {
      const ids = idsIn(value).map((id) => names.get(id) ?? id);
      changes[name] = ids.filter(Boolean).join(' ') || undefined;
    }
    if (SELECTORS.includes(name)) changes[name] = inSelectors(value, kept);
    if (FORMULAS.includes(name)) changes[name] = inFormula(value, kept, source);
    if (name === 'series') changes[name] = inSeries(value, kept);
  }
  return changes;
}

/** Changes an id, and the attributes and style rules that name it. */
export function rename(rewrite: Rewrite, part: Part, id: string): void {
  const { source } = rewrite;
  rewrite.set(part, { id: id || undefined });
  if (!part.id) return;
  const names = new Map([[part.id, id]]);
  for (const each of source.parts) rewrite.set(each, renamedIn(source, each, names));
  for (const style of source.elements.filter((each) => each.tagName === 'style' && textOf(each))) {
    const { startOffset, endOffset } = style.childNodes[0].sourceCodeLocation!;
    // Only what comes before a "{" is a selector: elsewhere #face is a colour.
    const rules = source.text
      .slice(startOffset, endOffset)
      .replace(/[^{};]+(\{?)/g, (text, opens) => (opens ? inSelectors(text, names) : text));
    rewrite.splice(startOffset, endOffset, rules);
  }
}

/**
 * The ids that an edit changed, if it left the same parts in the same order.
 * @param known The `ids` that the last edit gave. An id that is being retyped may be empty, unusable
 * or another part's on the way, and its part is meanwhile known by the last one that was its own.
 */
export function renamesBetween(
  before: Source,
  after: Source,
  known = before.parts.map(({ id }) => id),
): { names: Map<string, string>; ids: string[] } {
  const names = new Map<string, string>();
  const given = after.parts.map(({ id }) => id);
  const isAlike =
    before.parts.length === after.parts.length &&
    before.parts.every(({ tag }, i) => tag === after.parts[i].tag);
  const ids = given.map((id, i) => {
    const old = known[i];
    if (!isAlike || !old || old === id || given.includes(old)) return id;
    if (!/^[^\s,#]+$/.test(id) || given.indexOf(id) !== given.lastIndexOf(id)) return old;
    if (!known.includes(id)) names.set(old, id);
    return id;
  });
  return { names, ids };
}

/** Removes parts, with the links and joints that held them. */
export function removeParts(rewrite: Rewrite, parts: Part[]): void {
  const names = new Map(withDescendants(rewrite.source, parts).map(({ id }) => [id, '']));
  for (const part of rewrite.source.parts) {
    const isLoose = isConnector(part) && endsOf(part).some((id) => names.has(id));
    if (isLoose || parts.includes(part)) rewrite.remove(part);
    else rewrite.set(part, renamedIn(rewrite.source, part, names));
  }
}

/** The parts, with the links and joints among them. */
export function withConnectors(source: Source, parts: Part[]): Part[] {
  const ids = withDescendants(source, parts).map(({ id }) => id);
  const between = source.parts.filter(
    (part) =>
      isConnector(part) && endsOf(part).length > 0 && endsOf(part).every((id) => ids.includes(id)),
  );
  return outermost(withDescendants(source, [...parts, ...between]));
}

/**
 * Markup for a copy of each part. Copies name each other, not the originals.
 * @param idFor Gives the id of a copy.
 */
export function copiesOf(
  source: Source,
  parts: Part[],
  idFor: (id: string) => string,
  shifted: (part: Part) => Attributes,
): string[] {
  const all = withDescendants(source, parts);
  const names = new Map(all.flatMap(({ id }) => (id ? [[id, idFor(id)] as const] : [])));
  return parts.map((part) =>
    new Rewrite({ source, selection: [] }).copyOf(part, (copy) => {
      for (const each of withDescendants(source, [part]))
        copy.set(each, {
          ...renamedIn(source, each, names),
          ...(each.id && { id: names.get(each.id) }),
          ...(each === part && shifted(part)),
        });
    }),
  );
}

/** Returns a part's id, and first gives it one if it has none. */
export function idFor(rewrite: Rewrite, part: Part): string {
  const id = part.id || rewrite.freshId(part.tag.replace(/^\w+-/, ''));
  rewrite.set(part, { id });
  return id;
}
