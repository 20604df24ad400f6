import { html, nothing, type TemplateResult } from 'lit';

import type { Editor } from '../editor.js';
import type { SceneStore } from '../scene-store.js';
import { button, fileButton } from './buttons.js';
import type { Dialogs } from './dialogs.js';
import { icon } from './icons.js';

type Toggle = 'snaps' | 'showsVelocity' | 'showsForces';

function warning({ unsaved, shown }: SceneStore): unknown {
  if (!unsaved.length) return nothing;
  const text = unsaved.some((entry) => entry === shown)
    ? 'Not saved in this browser. Export to keep it.'
    : 'Another scene is not saved. See Scenes.';
  return html`<strong role="alert">${text}</strong>`;
}

export function bar(
  editor: Editor,
  dialogs: Dialogs,
  store: SceneStore,
  open: (file: File) => unknown,
): TemplateResult {
  const toggle = (name: string, label: string, title: string, choice: Toggle) =>
    button(name, label, () => editor.set({ [choice]: !editor[choice] }), {
      pressed: editor[choice],
      title,
    });
  function rename({ target }: Event): void {
    const name = (target as HTMLInputElement).value;
    const { fileName } = editor.scene;
    const extension = /\.\w+$/.exec(fileName ?? '')?.[0] ?? '.html';
    if (name.trim()) editor.updateScene({ name, fileName: fileName && name.trim() + extension });
  }
  return html`<div class="bar">
    <div class="title"><slot name="title">${icon('spring')}Spring designer</slot></div>
    <input
      type="text"
      class="name"
      aria-label="Scene name"
      .value=${editor.scene.name}
      @input=${rename}
      @blur=${({ target }: Event) => ((target as HTMLInputElement).value = editor.scene.name)}
    />
    ${button('add', 'New', () => dialogs.show('new'))}
    ${fileButton('open', 'Open', '.html,.htm,.txt', open)}
    ${store.hasList ? button('scenes', 'Scenes', () => dialogs.show('scenes')) : nothing}
    <hr />
    ${button('undo', 'Undo', () => editor.undo(), { look: 'bare', disabled: !editor.canUndo })}
    ${button('redo', 'Redo', () => editor.redo(), { look: 'bare', disabled: !editor.canRedo })}
    <div class="views">
      ${toggle('grid', 'Snap', 'Snap to the grid. Hold Alt to place freely.', 'snaps')}
      ${toggle('velocity', 'Velocity', 'Show arrows for velocity', 'showsVelocity')}
      ${toggle('forces', 'Forces', 'Show arrows for forces', 'showsForces')}
    </div>
    <hr />
    ${button('keys', 'Keys', () => dialogs.show('keys'), { look: 'bare' })}
    ${button('export', 'Export', () => dialogs.show('export'), { look: 'primary' })}
    ${warning(store)}
  </div>`;
}
