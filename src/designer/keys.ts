import {
  bodiesOf,
  duplicate,
  editCard,
  grow,
  nudge,
  remove,
  selectNext,
  togglePlay,
  useTool,
} from './commands.js';
import { GRID } from './editor.js';
import type { StageView } from './stage/stage-view.js';
import { times, type Point } from './stage/geometry.js';
import type { StagePointer } from './stage/pointer.js';
import { CONNECT_TOOLS, ADD_TOOLS } from './tools.js';

const ARROWS: Record<string, Point | undefined> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

export const SHORTCUTS = [
  ['Space', 'Play or pause'],
  ['[ and ]', 'Select the previous or next thing'],
  ['Arrows', 'Move; with Shift, further'],
  ['Alt + arrows', 'Resize'],
  ['A tool’s letter, then Enter', 'Add it, or join the selection'],
  ['Enter', 'Go to the inspector; Escape comes back'],
  ['F2', 'Edit a card’s text'],
  ['Ctrl or ⌘ + D', 'Duplicate'],
  ['Ctrl or ⌘ + C, X, V', 'Copy, cut, paste'],
  ['Delete', 'Delete'],
  ['Ctrl or ⌘ + Z', 'Undo; with Shift, redo'],
  ['Escape', 'Cancel, or select nothing'],
];

type Action = (() => unknown) | undefined;

function focusInspector({ viewport }: StageView): void {
  const root = viewport.getRootNode() as ShadowRoot;
  root.querySelector<HTMLElement>('.settings :is(input, select)')?.focus();
}

function onStage(view: StageView, key: string, { shiftKey, altKey }: KeyboardEvent): Action {
  const { editor } = view;
  const { tool } = editor;
  const arrow = ARROWS[key];
  if (arrow && tool?.joins) return () => selectNext(editor, arrow.x + arrow.y, bodiesOf(editor));
  if (arrow && !editor.selection.length) return () => selectNext(editor, arrow.x + arrow.y);
  const step = (editor.snaps ? GRID : 1) * (shiftKey ? 5 : 1);
  if (arrow) return () => (altKey ? grow : nudge)(view, times(arrow, step));
  if (key === ' ') return () => togglePlay(view);
  if (key === 'enter') return () => (tool ? useTool(view, tool) : focusInspector(view));
  if (key === 'f2') return () => editCard(view, editor.selection[0]);
  if (/^(\[|pageup)$/.test(key)) return () => selectNext(editor, -1);
  if (/^(\]|pagedown)$/.test(key)) return () => selectNext(editor, 1);
  return undefined;
}

function withCommandKey(view: StageView, key: string, { shiftKey }: KeyboardEvent): Action {
  const { editor } = view;
  if (key === 'y' || (key === 'z' && shiftKey)) return () => editor.redo();
  if (key === 'z') return () => editor.undo();
  if (key === 'd') return () => duplicate(view);
  if (key === 'a') return () => editor.set({ selection: editor.members });
  return undefined;
}

function anywhere(view: StageView, pointer: StagePointer, key: string): Action {
  const { editor } = view;
  const tool = [...ADD_TOOLS, ...CONNECT_TOOLS].find((each) => each.key === key);
  if (/^(delete|backspace)$/.test(key)) return () => remove(view);
  if (key === 'escape' && pointer.cancel()) return () => undefined;
  if (key === 'escape' && !editor.tool) return () => editor.set({ selection: [] });
  if (!(tool && editor.panel) && !/^(v|escape)$/.test(key)) return undefined;
  return () => {
    view.show({});
    view.viewport.focus();
    editor.set({ tool, announcement: tool ? `${tool.label}. Press Enter to add it.` : 'Select' });
  };
}

/** Keys anywhere in the designer. Fields, dialogs and the playing scene keep their own. */
export function onKey(view: StageView, pointer: StagePointer, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  const key = event.key.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (event.defaultPrevented || target.closest('dialog')) return;
  if (key === 'escape' && target.closest('.inspector, .card-editor')) {
    view.viewport.focus();
    return view.editor.set({ isEditingCard: false });
  }
  // The source pane's history is the designer's. That of a one-line field is its own.
  const isHistory = isCommand && /^[yz]$/.test(key) && target.matches('.source textarea');
  const isField = target.matches(
    'textarea, select, input:not([type=range], [type=checkbox], [type=radio], [type=color])',
  );
  if (isField && !isHistory) return;
  if (!isCommand && event.composedPath().includes(view.stage.sheet)) return;
  const action = isCommand
    ? withCommandKey(view, key, event)
    : ((target === view.viewport ? onStage(view, key, event) : undefined) ??
      (event.altKey ? undefined : anywhere(view, pointer, key)));
  if (!action) return;
  event.preventDefault();
  action();
}
