// The dialogs that leave the open scene: for a new one, or for one from the list.
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor, Work } from '../editor.js';
import { fileNameOf } from '../files.js';
import type { Entry, SceneStore } from '../scene-store.js';
import { STARTERS, type Starter } from '../starters.js';
import { button, downloadButton } from './buttons.js';
import { thumbnail } from './thumbnails.js';

/** All that was typed, usable or not. The byte order mark overrules any charset that it declares. */
const download = (label: string, { scene, markup, unfinished }: Work, look?: 'bare') =>
  downloadButton(label, fileNameOf(scene), () => `\uFEFF${unfinished ?? markup}`, look);

/** What becomes of the open scene when another is begun. */
function farewell({ shown, unsaved, storage }: SceneStore): unknown {
  if (!shown || shown.status === 'unchanged') return nothing;
  if (!unsaved.includes(shown))
    return html`<p>
      The scene that you have now stays under Scenes${storage ? '' : ' until you leave this page'}.
    </p>`;
  return html`<footer>
    <strong role="alert">The scene that you have now is not saved in this browser.</strong>
    ${download('Download it first', shown)}
  </footer>`;
}

export function starters(editor: Editor, store: SceneStore): TemplateResult {
  const all: Starter[] = [
    { name: 'Empty stage', about: 'Draw your own', markup: '', series: ['energy'] },
    ...STARTERS,
  ];
  return html`${farewell(store)}
    <div class="starters">
      ${all.map(
        ({ name, about, markup, series }) =>
          html`<button @click=${() => editor.open(markup, markup ? { name, series } : {})}>
            ${thumbnail(name)}<b>${name}</b><small>${about}</small>
          </button>`,
      )}
    </div>`;
}

export function sceneList(editor: Editor, store: SceneStore, onChange: () => void): TemplateResult {
  const { shown, unsaved, storage } = store;
  function row(entry: Entry): TemplateResult {
    const { scene, savedAt, status } = entry;
    const isOpen = entry === shown;
    const isUnsaved = unsaved.includes(entry);
    const date = savedAt
      ? new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
      : '';
    const note = status === 'unchanged' ? 'Unchanged, so not saved' : isOpen ? 'Open now' : date;
    function remove(): void {
      if (!confirm(`Delete "${scene.name}" for good?`)) return;
      store.remove(entry);
      onChange();
    }
    return html`<li>
      <button aria-current=${isOpen} @click=${() => isOpen || editor.reopen(entry)}>
        <b>${scene.name}</b><small>${isUnsaved ? html`<strong>Not saved</strong>` : note}</small>
      </button>
      ${isUnsaved ? download(`Download ${scene.name}`, entry, 'bare') : nothing}
      ${button('remove', `Delete ${scene.name}`, remove, { look: 'bare', disabled: isOpen })}
    </li>`;
  }
  const about = !storage
    ? 'These go when you leave this page. Export one to keep it.'
    : unsaved.length
      ? 'What is not saved goes with this tab. Download it, or delete other scenes to make room.'
      : 'Each change is saved here as you work. Export a scene to keep it anywhere else.';
  return html`<ul>
      ${store.list().map(row)}
    </ul>
    <p>${about}</p>`;
}
