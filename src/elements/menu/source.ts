// Reads the author's markup, which is only ever read.
import { isHidden, LIST } from '../../dom/inert-copy.js';

/** Far above any usable menu, and low enough that opening a list stays quick. */
const MAX_ENTRIES = 200;
const MAX_DEPTH = 100;

const CONTROL = 'a, button, summary, input:is([type=button], [type=submit], [type=reset])';
const TOGGLE = 'input:is([type=checkbox], [type=radio])';
const NO_ENTRY = 'template, script, style, hr, [role=separator]';

export interface Choice {
  /** What stands for it in the author's DOM. */
  source: HTMLElement;
  /** The checkbox or radio button that choosing it clicks instead. */
  toggle?: HTMLInputElement;
  label: string;
  value: string;
  disabled: boolean;
  children: Choice[];
}

export interface Outline {
  /** The author's button for the whole menu. */
  opener?: Choice;
  /** Nothing if there is no list. */
  choices?: Choice[];
  faults: string[];
}

/** The descendants that match, leaving out those of nested lists and of other matches. */
function ownParts(parent: Element, selector: string): HTMLElement[] {
  return [...parent.children].flatMap((child) => {
    if (child.matches(selector)) return child as HTMLElement;
    return child.matches(LIST) ? [] : ownParts(child, selector);
  });
}

function spokenText(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.matches(`${LIST}, ${NO_ENTRY}, [aria-hidden=true]`) || node.hasAttribute('hidden'))
    return '';
  if (node instanceof HTMLInputElement)
    return node.ariaLabel ?? (node.matches(CONTROL) ? node.value : '');
  const name = node.ariaLabel ?? node.getAttribute('alt');
  return name || node.localName === 'br'
    ? ` ${name ?? ''} `
    : [...node.childNodes].map(spokenText).join('');
}

function describe(source: HTMLElement, row: Element): Choice {
  const text = source.ariaLabelledByElements?.map(({ textContent }) => textContent).join(' ');
  const label = (text || spokenText(source)).replace(/\s+/g, ' ').trim() || source.title;
  const value =
    source.getAttribute('data-value') ??
    row.getAttribute('data-value') ??
    (source === row && row.matches('li') ? null : source.getAttribute('value')) ??
    source.getAttribute('href');
  const disabled = [source, row].some((element) =>
    element.matches(':disabled, [disabled], [aria-disabled=true], [inert]'),
  );
  return { source, label, value: value ?? label, disabled, children: [] };
}

/** Each row of a list with its nested lists, which may also follow it as siblings. */
function rowsOf(list: Element, faults: string[]): { row: HTMLElement; lists: Element[] }[] {
  const rows: { row: HTMLElement; lists: Element[] }[] = [];
  for (const part of ownParts(list, `li, ${LIST}, ${CONTROL}`)) {
    if (part.matches(NO_ENTRY)) continue;
    if (!part.matches(LIST)) rows.push({ row: part, lists: ownParts(part, LIST) });
    else if (rows.length) rows.at(-1)!.lists.push(part);
    else faults.push('a nested list is left out. Expected an <li> around or before it.');
  }
  return rows;
}

function readRow(row: HTMLElement, faults: string[]): Choice | undefined {
  const controls = row.matches(CONTROL) ? [row] : ownParts(row, CONTROL);
  const shown = controls.filter((control) => !isHidden(control));
  if (isHidden(row) || (controls.length && !shown.length)) return undefined;
  const choice = describe(shown[0] ?? row, row);
  if (shown.length > 1 && !row.querySelector(LIST)) {
    faults.push(
      `the entry "${choice.label}" has several links or buttons. Only the first is used.`,
    );
  }
  const toggle = shown.length ? undefined : (ownParts(row, TOGGLE)[0] as HTMLInputElement);
  if (!toggle) return choice;
  const value = row.getAttribute('data-value') ?? toggle.getAttribute('value') ?? choice.value;
  return { ...choice, toggle, value, disabled: choice.disabled || toggle.matches(':disabled') };
}

function readLists(lists: Element[], depth: number, faults: string[]): Choice[] {
  if (lists.length && depth > MAX_DEPTH) {
    faults.push(`lists nested more than ${MAX_DEPTH} deep are left out.`);
    return [];
  }
  const choices: Choice[] = [];
  for (const { row, lists: nested } of lists.flatMap((list) => rowsOf(list, faults))) {
    const choice = readRow(row, faults);
    if (!choice) continue;
    const isBare = !choice.source.matches(CONTROL);
    if (isBare && !choice.label && !nested.length && !row.querySelector('img, svg')) continue;
    if (choices.length === MAX_ENTRIES) {
      faults.push(`a list has more than ${MAX_ENTRIES} entries. The rest are left out.`);
      break;
    }
    if (!choice.label) faults.push('an entry has no name. Expected text or an aria-label.');
    choice.children = readLists(nested, depth + 1, faults);
    // The heading of an empty branch has nothing to do.
    choice.disabled ||= isBare && nested.length > 0 && !choice.children.length;
    choices.push(choice);
  }
  return choices;
}

export function readOutline(host: HTMLElement): Outline {
  const faults: string[] = [];
  const lists = ownParts(host, LIST);
  const [control] = ownParts(host, CONTROL);
  const opener = describe(control ?? host, control ?? host);
  const hasOwnContent = !!opener.label || ownParts(host, 'img, svg').length > 0;
  return {
    opener: control || hasOwnContent ? opener : undefined,
    choices: lists.length ? readLists(lists, 1, faults) : undefined,
    faults: [...new Set(faults)],
  };
}
