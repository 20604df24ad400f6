import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

import { fileNameOf } from '../files.js';
import { SHORTCUTS } from '../keys.js';
import { firstFew } from '../names.js';
import type { SceneStore } from '../scene-store.js';
import { outsideAddressesOf } from '../source/addresses.js';
import { pageOf, snippetOf } from '../source/export.js';
import { LIBRARY_KB, LIBRARY_SLOT, libraryScript, needsLibrary } from '../source/library.js';
import type { Source } from '../source/source.js';
import type { StageView } from '../stage/stage-view.js';
import { button, downloadButton } from './buttons.js';
import { icon } from './icons.js';
import { sceneList, starters } from './scenes.js';
import { highlighted } from './source-pane.js';

const TITLES = {
  new: 'New scene',
  scenes: 'Scenes in this browser',
  export: 'Export',
  keys: 'Keys on the stage',
};

function showModal(dialog?: Element): void {
  // It is not in the page until this render ends.
  if (dialog) queueMicrotask(() => (dialog as HTMLDialogElement).showModal());
}

export const exportWarning = (reason: string): string =>
  `The export is the last version that worked, without the unfinished text in the HTML pane. ${reason}`;

function libraryLabel(source: Source, scriptAddress: string): string {
  if (scriptAddress) return `Load the library from ${scriptAddress}`;
  const needs = outsideAddressesOf(source);
  return needs.length
    ? `Include the library (${LIBRARY_KB} kB). The page also needs ${firstFew(needs)}`
    : `Include the library (${LIBRARY_KB} kB), so that the page runs from disk and offline`;
}

export class Dialogs {
  readonly #view: StageView;
  readonly #store: SceneStore;
  readonly #onChange: () => void;
  #shown?: keyof typeof TITLES;
  #asPage = false;
  #addsLibrary = false;
  #outcome = '';

  constructor(view: StageView, store: SceneStore, onChange: () => void) {
    this.#view = view;
    this.#store = store;
    this.#onChange = onChange;
  }

  show(name?: keyof typeof TITLES): void {
    const { source } = this.#view.editor;
    this.#shown = name;
    this.#asPage = source.isPage;
    this.#addsLibrary = needsLibrary(source);
    this.#tell('');
  }

  render(scriptAddress: string): unknown {
    const name = this.#shown;
    if (!name) return nothing;
    const content = {
      new: () => starters(this.#view.editor, this.#store),
      scenes: () => sceneList(this.#view.editor, this.#store, this.#onChange),
      export: () => this.#export(scriptAddress),
      keys,
    };
    return html`<dialog
      ${ref(showModal)}
      class=${name}
      closedby="any"
      aria-labelledby="dialog-title"
      @close=${() => this.show()}
    >
      <form method="dialog">
        <header>
          <h2 id="dialog-title">${TITLES[name]}</h2>
          <button class="button bare" title="Close">${icon('close')}<span>Close</span></button>
        </header>
        ${content[name]()}
      </form>
    </dialog>`;
  }

  #tell(outcome: string): void {
    this.#outcome = outcome;
    this.#onChange();
  }

  #export(scriptAddress: string): TemplateResult {
    const { source, scene, unfinished } = this.#view.editor;
    // The clipboard has no byte order mark, so what is copied must declare its charset.
    const exported = (hasBom?: boolean, script = libraryScript(scriptAddress)) =>
      this.#asPage
        ? pageOf(source, { ...scene, hasBom }, this.#addsLibrary ? script : '')
        : (hasBom ? '\uFEFF' : '') + snippetOf(source);
    // A page's snippet must not replace the page by mistake.
    const fileName = source.isPage && !this.#asPage ? 'snippet.html' : fileNameOf(scene);
    const library = html`<label>
      <input
        type="checkbox"
        .checked=${this.#addsLibrary}
        @change=${() => ((this.#addsLibrary = !this.#addsLibrary), this.#tell(''))}
      />
      ${libraryLabel(source, scriptAddress)}
    </label>`;
    const choice = (label: string, asPage: boolean) =>
      html`<label
        ><input
          type="radio"
          name="form"
          .checked=${this.#asPage === asPage}
          @change=${() => ((this.#asPage = asPage), this.#tell(''))}
        />${label}</label
      >`;
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(exported());
        this.#tell('Copied.');
      } catch {
        this.#tell('The browser did not allow copying. Select the text, or download it.');
      }
    };
    return html`${unfinished ? html`<strong role="alert">${exportWarning(unfinished.reason)}</strong>` : nothing}
      <div class="keywords" role="radiogroup" aria-label="Form">
        ${choice('Snippet', false)}${choice('Complete page', true)}
      </div>
      <pre tabindex="0" role="group" aria-label="Exported HTML">
${highlighted(scriptAddress ? exported() : exported(false, LIBRARY_SLOT))}</pre>
      <p>${this.#asPage ? library : 'Paste it into a page that loads the library.'}</p>
      <footer>
        <span role="status">${this.#outcome}</span>
        ${downloadButton('Download', fileName, () => exported(scene.hasBom))}
        ${button('duplicate', 'Copy', copy, { look: 'primary' })}
      </footer>`;
  }
}

const keys = (): TemplateResult =>
  html`<dl>
    ${SHORTCUTS.map(
      ([key, action]) =>
        html`<dt>${action}</dt>
          <dd><kbd>${key}</kbd></dd>`,
    )}
  </dl>`;
