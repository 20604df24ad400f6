// Edits as splices of the text, so that whatever is not edited stays letter for letter.
import { withDeclaration } from './declarations.js';
import { attributeOf, Source, type Part, type StartTag } from './source.js';

export type Attributes = Record<string, string | number | undefined>;

/** The markup and the selection at one moment. */
export interface Version {
  source: Source;
  selection: Part[];
}

interface Splice {
  start: number;
  end: number;
  text: string;
  /** Whether the element that it inserts is to be selected. */
  selects?: boolean;
}

const INDENT = '  ';

export const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\u00A0', '&nbsp;');

function attributeText(name: string, value: string | number): string {
  const escaped = `${value}`.replace(/&(?=[\w#])/g, '&amp;').replaceAll('"', '&quot;');
  return escaped ? `${name}="${escaped}"` : name;
}

export function markupFor(tag: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : attributeText(name, value),
  );
  return `<${[tag, ...written].join(' ')}>${content}</${tag}>`;
}

/** Gathers changes to one version. All offsets and parts are those of that version. */
export class Rewrite {
  readonly source: Source;
  selection: Part[];
  readonly #splices: Splice[] = [];
  readonly #ids: Set<string | undefined>;
  /** Parts whose end tag has been given a line of its own. */
  readonly #opened = new Set<Part>();

  constructor({ source, selection }: Version) {
    this.source = source;
    this.selection = selection;
    this.#ids = new Set(source.elements.map((element) => attributeOf(element, 'id')));
  }

  splice(start: number, end: number, text: string, selects = false): void {
    this.#splices.push({ start, end, text, selects });
  }

  /** Splices only what differs, so that parts outside that stay selected. */
  replaceAll(text: string): void {
    const old = this.source.text;
    const most = Math.min(old.length, text.length);
    let head = 0;
    let tail = 0;
    while (head < most && old[head] === text[head]) head++;
    while (tail < most - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.splice(head, old.length - tail, text.slice(head, text.length - tail));
  }

  /** `undefined` removes an attribute. */
  set(part: StartTag, attributes: Attributes): void {
    const spans = part.node.sourceCodeLocation!.attrs ?? {};
    for (const [name, value] of Object.entries(attributes)) {
      if ((value === undefined ? value : `${value}`) === part.attributes.get(name)) continue;
      const span = spans[name] as (typeof spans)[string] | undefined;
      if (value === undefined)
        this.splice(this.#beforeSpace(span!.startOffset), span!.endOffset, '');
      else if (span) this.splice(span.startOffset, span.endOffset, attributeText(name, value));
      else {
        const closer = /[\s"']\/>$/.test(this.source.text.slice(part.start, part.contentStart))
          ? 2
          : 1;
        // An id reads best first, and a style last.
        const at =
          name === 'id'
            ? part.start + 1 + part.tag.length
            : this.#beforeSpace(spans.style?.startOffset ?? part.contentStart - closer);
        this.splice(at, at, ` ${attributeText(name, value)}`);
      }
    }
  }

  style(part: Part, declarations: Record<string, string>): void {
    let style = part.attributes.get('style');
    for (const [name, value] of Object.entries(declarations))
      style = withDeclaration(style, name, value);
    this.set(part, { style: style || undefined });
  }

  /** Removes a span, and its line if nothing else is on it. */
  remove({ start, end }: Pick<Part, 'start' | 'end'>): void {
    const { text } = this.source;
    const lineStart = this.#lineStart(start);
    const rest = /[ \t]*\r?\n/y;
    rest.lastIndex = end;
    if (text.slice(lineStart, start).trim() || !rest.test(text)) this.splice(start, end, '');
    else this.splice(lineStart, rest.lastIndex, '');
  }

  /** Adds markup on a new line at the end of a part's content. */
  append(parent: Part, markup: string, selects = false): void {
    const { text, newline } = this.source;
    const outer = this.#indentAt(parent.start);
    const last = this.source.parts.findLast((part) => part.node.parentNode === parent.node);
    const indent =
      last && this.#lineStart(last.start) > parent.start
        ? this.#indentAt(last.start)
        : outer + INDENT;
    const lineStart = this.#lineStart(parent.contentEnd);
    const endsAlone = !text.slice(lineStart, parent.contentEnd).trim();
    const at = endsAlone ? lineStart : parent.contentEnd;
    if (endsAlone) return this.splice(at, at, indent + markup + newline, selects);
    const lead = this.#opened.has(parent) ? indent.slice(outer.length) : newline + indent;
    this.#opened.add(parent);
    this.splice(at, at, lead + markup + newline + outer, selects);
  }

  insertBefore({ start }: Part, markup: string, selects = false): void {
    this.splice(start, start, markup + this.source.newline + this.#indentAt(start), selects);
  }

  insertAfter({ start, end }: Part, markup: string, selects = false): void {
    this.splice(end, end, this.source.newline + this.#indentAt(start) + markup, selects);
  }

  /** A part's markup as it would be after some changes, which are not made here. */
  copyOf(part: Part, change: (copy: Rewrite) => void): string {
    const copy = new Rewrite(this);
    change(copy);
    const { text } = copy;
    return text.slice(part.start, part.end + text.length - this.source.text.length);
  }

  /** This id if nothing has it, or else a fresh one. */
  claimId(id: string): string {
    if (this.#ids.has(id)) return this.freshId(id);
    this.#ids.add(id);
    return id;
  }

  /** An id that nothing else has. */
  freshId(stem: string): string {
    const base = stem.replace(/\d+$/, '');
    let id = base;
    for (let count = 2; !id || this.#ids.has(id); count++) id = base + count;
    this.#ids.add(id);
    return id;
  }

  get text(): string {
    return this.#apply().text;
  }

  /** @throws {MarkupError} */
  finish(): Version {
    const { text, selected } = this.#apply();
    const source = text === this.source.text ? this.source : new Source(text);
    return { source, selection: selected.flatMap((start) => source.at(start) ?? []) };
  }

  #apply(): { text: string; selected: number[] } {
    const old = this.source.text;
    const inserted: number[] = [];
    const kept: number[] = [];
    let text = '';
    let position = 0;
    const keepUpTo = (end: number): void => {
      for (const { start } of this.selection)
        if (start >= position && start < end) kept.push(text.length + start - position);
      text += old.slice(position, end);
    };
    for (const splice of this.#splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      // Skip a splice inside a span that was removed.
      if (splice.start < position) continue;
      keepUpTo(splice.start);
      if (splice.selects) inserted.push(text.length + splice.text.indexOf('<'));
      text += splice.text;
      position = splice.end;
    }
    keepUpTo(old.length);
    return { text, selected: inserted.length ? inserted : kept };
  }

  #beforeSpace(offset: number): number {
    while (/\s/.test(this.source.text[offset - 1])) offset--;
    return offset;
  }

  #lineStart(offset: number): number {
    return this.source.text.slice(0, offset).lastIndexOf('\n') + 1;
  }

  #indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.source.text.slice(this.#lineStart(offset), offset))![0];
  }
}
