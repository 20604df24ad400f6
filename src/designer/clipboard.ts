// Copy, cut and paste. The clipboard holds plain markup, so it also goes to and from a text editor.
import { ELEMENTS, standsAlone } from './catalogue.js';
import { listed, removable, remove, shifted } from './commands.js';
import { copiesOf, withConnectors } from './source/references.js';
import { isElement, Source, type Part } from './source/source.js';
import { project, stylesOf } from './stage/projection.js';
import { RemoteFilter } from './stage/remote.js';
import type { StageView } from './stage/stage-view.js';
import { EMPTY_SCENE } from './starters.js';
import { isLine } from './tools.js';

export const CLIPBOARD_EVENTS = ['copy', 'cut', 'paste'] as const;

const isPlaced = ({ attributes }: Part): boolean => attributes.has('x') || attributes.has('y');

/** The hosts that the stage would hold back, if this were a file. */
function hostsOf(source: Source): string[] {
  const filter = new RemoteFilter();
  project(source, filter);
  for (const text of stylesOf(source)) filter.css(text);
  return [...filter.held];
}

/** How far pasted parts must move, so as not to hide behind an original or an earlier copy. */
function stepsFor(view: StageView, part?: Part): number {
  if (!part) return 0;
  const isTaken = (steps: number): boolean => {
    const place = { ...Object.fromEntries(part.attributes), ...shifted(view, part, steps) };
    return view.editor.members.some(({ tag, attributes }) =>
      ['x', 'y'].every(
        (name) => tag === part.tag && `${attributes.get(name)}` === `${place[name]}`,
      ),
    );
  };
  let steps = 0;
  while (steps < view.editor.members.length && isTaken(steps)) steps++;
  return steps;
}

/** Adds the content of a panel to the open scene. */
function add(view: StageView, pasted: Source): void {
  const elements = pasted.parts[0].node.childNodes.filter(isElement);
  const parts = pasted.parts.filter(({ node }) => elements.includes(node));
  const rest = elements.filter((element) => !parts.some(({ node }) => node === element));
  const { editor } = view;
  const { panel, selection, source } = editor;
  if (!panel) return editor.refuse('This scene has no panel to paste into.');
  const known = hostsOf(source);
  if (hostsOf(pasted).some((host) => !known.includes(host)))
    editor.updateScene({ isImported: true, allowsRemote: false });
  const steps = stepsFor(view, parts.find(isPlaced));
  const line = selection.find(isLine);
  const neighbour = selection.findLast((part) => part.tag === 'spring-item' && !isPlaced(part));
  editor.edit((rewrite) => {
    copiesOf(
      pasted,
      parts,
      (id) => rewrite.claimId(id),
      (part) => shifted(view, part, steps),
    ).forEach((markup, i) => {
      // An item with no place of its own takes one from its line or its list.
      const flows = parts[i].tag === 'spring-item' && !isPlaced(parts[i]);
      if (flows && neighbour) rewrite.insertAfter(neighbour, markup, true);
      else rewrite.append((flows && line) || panel, markup, true);
    });
    for (const { sourceCodeLocation: span } of rest)
      if (span) rewrite.append(panel, pasted.text.slice(span.startOffset, span.endOffset));
  });
  editor.set({ announcement: `Pasted ${listed(parts)}.` });
}

/** Markup that opens with one of a panel's members and has no panel is added. Any other is a scene. */
function paste(view: StageView, text: string): void {
  const { editor } = view;
  const [, tag = ''] = /^\s*<([\w-]+)/.exec(text) ?? [];
  const isMember = ELEMENTS.has(tag) && !standsAlone(tag);
  const hadWork = editor.source.text !== EMPTY_SCENE;
  editor.attempt(() => {
    const pasted = isMember && new Source(`<spring-panel>${text}</spring-panel>`);
    if (pasted && pasted.parts.findLastIndex((part) => part.tag === 'spring-panel') === 0)
      add(view, pasted);
    else if (editor.open(text, { isImported: true }) && hadWork)
      editor.set({ alert: 'That was pasted as a new scene. The last one is under Scenes.' });
  });
}

export function onClipboard(view: StageView, event: ClipboardEvent, focused: Element): void {
  const { editor } = view;
  const { type, clipboardData } = event;
  if (type === 'paste') {
    const text = clipboardData?.getData('text/plain') ?? '';
    if (!text.trim()) return;
    paste(view, text);
  } else {
    const { source } = editor;
    const parts = withConnectors(source, removable(editor));
    // Selected text, such as a message, is the browser's. In Firefox it outlasts a press on the stage.
    const isForText = !!getSelection()?.toString() && !focused.matches('.viewport, [role=option]');
    if (!parts.length || isForText) return;
    const text = parts.map(({ start, end }) => source.text.slice(start, end)).join('\n');
    clipboardData?.setData('text/plain', text);
    if (type === 'cut') remove(view);
    else editor.set({ announcement: `Copied ${listed(parts)}.` });
  }
  event.preventDefault();
}
