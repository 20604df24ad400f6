import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { SpringPanel } from '../entries/index.js';
import { isSimulatedDom } from '../entries/inert.js';
import { CLIPBOARD_EVENTS, onClipboard } from './clipboard.js';
import { addPicture } from './commands.js';
import { Editor, type Scene } from './editor.js';
import { readPage } from './files.js';
import { onKey } from './keys.js';
import { SceneStorage } from './scene-storage.js';
import { SceneStore } from './scene-store.js';
import { pageOf, snippetOf } from './source/export.js';
import { libraryScript, needsLibrary } from './source/library.js';
import { StageView } from './stage/stage-view.js';
import { StagePointer } from './stage/pointer.js';
import { controlStyles } from './styles/controls.js';
import { dialogStyles } from './styles/dialogs.js';
import { inspectorStyles } from './styles/inspector.js';
import { layoutStyles } from './styles/layout.js';
import { paneStyles } from './styles/panes.js';
import { stageStyles } from './styles/stage.js';
import { bar } from './views/bar.js';
import { Dialogs, exportWarning } from './views/dialogs.js';
import { cardEditor, inspector } from './views/inspector.js';
import { outline } from './views/outline.js';
import { Palette } from './views/palette.js';
import { SourcePane } from './views/source-pane.js';
import { graph, stageArea, timeline } from './views/workspace.js';

/**
 * A visual editor for scenes, whose only format is their HTML. Import `spring-panel/designer`.
 *
 * @tag spring-designer
 * @slot title - Stands at the start of its top bar, in place of its name.
 * @cssprop --designer-accent - Colour of the selection and of the main button. Default: a blue.
 * @fires {Event} change - Its `markup` changed, other than by being set.
 * @fires {CustomEvent<ErrorDetail>} spring-error - Markup or a value was refused, the work could not be saved, or an export leaves out unfinished HTML.
 */
export class SpringDesigner extends LitElement {
  static override styles = [
    controlStyles,
    paneStyles,
    inspectorStyles,
    dialogStyles,
    stageStyles,
    layoutStyles,
  ];
  static override properties = {
    draft: {},
    scriptSrc: { attribute: 'script-src' },
    // So that Lit takes over a value that was set before the element upgraded.
    markup: { attribute: false, noAccessor: true },
  };

  /**
   * The name under which its scenes are kept in `localStorage`, or `none`. It is read at the start.
   * @attr draft
   */
  draft = 'draft';
  /**
   * The address from which an exported page loads the library. Default: the page carries the library inside it.
   * @attr script-src
   */
  scriptSrc = '';

  readonly #editor: Editor = new Editor({
    changed: () => {
      this.#view.sync();
      this.requestUpdate();
    },
    save: () => this.#save(),
    edited: () => {
      if (!this.#suppressesChange) this.dispatchEvent(new Event('change', { bubbles: true }));
    },
    refused: (message) => this.#report(message),
  });
  readonly #view: StageView = new StageView(this.#editor, () => this.requestUpdate());
  readonly #pointer = new StagePointer(this.#view);
  readonly #palette = new Palette(this.#view, this.#pointer);
  readonly #sourcePane = new SourcePane(this.#editor);
  readonly #store = new SceneStore();
  readonly #dialogs = new Dialogs(this.#view, this.#store, () => this.requestUpdate());
  #suppressesChange = false;
  #hasResumed = false;
  #revealed?: Element;
  #wasEditingCard = false;
  #shownScene?: Scene;

  /** The scene's HTML. Setting other HTML begins another scene, in which Undo brings back the earlier HTML. */
  get markup(): string {
    return this.#editor.source.text;
  }

  set markup(text: string) {
    // First, so that Undo can bring it back.
    this.#resume();
    // A page that binds `markup` hands back each change.
    if (text === this.markup) return;
    this.#withoutChangeEvent(() => this.#editor.open(`${text ?? ''}`, { isFromPage: true }, true));
  }

  /** The live panel on the stage. */
  get panel(): SpringPanel | null {
    return this.#view.stage.panel ?? null;
  }

  /** Opens an HTML file, and tells whether it could be used. */
  async open(file: Blob): Promise<boolean> {
    return !isSimulatedDom() && this.#open(file, { isFromPage: true });
  }

  /** The scene as HTML to paste into a page. */
  exportSnippet(): string {
    this.#reportUnfinished();
    return snippetOf(this.#editor.source);
  }

  /** The scene as a complete page. */
  exportPage(): string {
    const { source, scene } = this.#editor;
    this.#reportUnfinished();
    return pageOf(source, scene, needsLibrary(source) ? libraryScript(this.scriptSrc) : '');
  }

  /** Takes back the last change. */
  undo(): void {
    this.#editor.undo();
  }

  /** Makes it again. */
  redo(): void {
    this.#editor.redo();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // These go to where text was last selected, which need not be what has the focus.
    for (const type of CLIPBOARD_EVENTS) document.addEventListener(type, this.#onClipboard);
    addEventListener('storage', this.#onStorage);
    this.requestUpdate();
    this.#view.sync();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of CLIPBOARD_EVENTS) document.removeEventListener(type, this.#onClipboard);
    removeEventListener('storage', this.#onStorage);
    removeEventListener('beforeunload', this.#warn);
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    const focused = this.shadowRoot!.activeElement;
    super.update(changes);
    if (focused && !focused.isConnected) this.#view.viewport.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.#resume();
    this.#save();
    this.#view.sync();
    this.requestUpdate();
  }

  protected override updated(): void {
    // Only while it is needed, since the listener keeps a page out of Firefox's back-forward cache.
    if (this.isConnected && this.#store.unsaved.length)
      addEventListener('beforeunload', this.#warn);
    else removeEventListener('beforeunload', this.#warn);
    if (!this.isUpdatePending) this.#focusField();
    const [part] = this.#editor.selection.slice(-1);
    const element = part && this.#view.stage.elementOf(part);
    if (element === this.#revealed) return;
    this.#revealed = element;
    for (const each of this.renderRoot.querySelectorAll<HTMLElement>(
      'mark, [role=option][tabindex="0"]',
    ))
      if (element && !each.closest('.source:focus-within')) reveal(each);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    while (!(await super.getUpdateComplete()));
    await this.panel?.updateComplete;
    return true;
  }

  protected override render(): TemplateResult {
    const [editor, view] = [this.#editor, this.#view];
    const showsSource = editor.showsSource || !!editor.unfinished;
    return html`<div
      class="designer"
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => onKey(view, this.#pointer, event)}
      @dragover=${this.#onDrag}
      @drop=${this.#onDrag}
    >
      ${bar(editor, this.#dialogs, this.#store, (file) => this.#open(file))}
      ${this.#palette.render()} ${stageArea(view)} ${timeline(view)}
      <div class="dock" ?hidden=${!editor.showsGraph && !showsSource}>
        ${graph(view)} ${showsSource ? this.#sourcePane.render() : nothing}
      </div>
      ${outline(view)} ${inspector(view)} ${cardEditor(view)}
      ${this.#dialogs.render(this.scriptSrc)}
      <p class="spoken" role="status">${editor.announcement}</p>
    </div>`;
  }

  readonly #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    const [file] = event.dataTransfer.files;
    if (!file.type.startsWith('image/')) return void this.#open(file);
    const item = this.#pointer.itemAt(event);
    if (!item) return this.#editor.refuse('Drop a picture onto a card.');
    this.#editor.set({ selection: [item] });
    void addPicture(this.#editor, file);
  };

  /** Another tab may have changed the scene that is shown here, or made room for one that waits. */
  readonly #onStorage = ({ storageArea }: StorageEvent): void => {
    if (storageArea !== localStorage) return;
    this.#save();
    this.requestUpdate();
  };

  readonly #warn = (event: Event): void => event.preventDefault();

  readonly #onClipboard = (event: ClipboardEvent): void => {
    const focused = this.shadowRoot!.activeElement;
    if (focused?.matches(':not([type=text], textarea, .sheet *, dialog *)'))
      onClipboard(this.#view, event, focused);
  };

  async #open(file: Blob, details?: Partial<Scene>): Promise<boolean> {
    const page = await this.#editor.read(readPage(file));
    this.#resume();
    return !!page && this.#editor.open(page.text, { ...page.details, ...details });
  }

  #withoutChangeEvent(act: () => void): void {
    this.#suppressesChange = true;
    act();
    this.#suppressesChange = false;
  }

  /** Puts the caret in a card's editor that has just opened, or in the text of a reopened scene. */
  #focusField(): void {
    const { isEditingCard, typing, scene } = this.#editor;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLInputElement>(selector);
    if (isEditingCard && !this.#wasEditingCard) {
      find('.card-editor textarea')?.focus();
      find('.card-editor textarea')?.select();
    } else if (typing && scene !== this.#shownScene) {
      const input = find(`[data-name="${CSS.escape(typing.field)}"] :is([type=text], textarea)`);
      input?.closest('details')?.setAttribute('open', '');
      input?.focus();
    }
    this.#wasEditingCard = isEditingCard;
    this.#shownScene = scene;
  }

  #resume(): void {
    if (this.#hasResumed) return;
    this.#hasResumed = true;
    if (this.draft === 'none') return;
    const work = this.#store.resume(new SceneStorage(this.draft));
    if (work) this.#withoutChangeEvent(() => this.#editor.reopen(work));
  }

  #save(): void {
    if (!this.hasUpdated) return;
    const store = this.#store;
    const hadFault = !!store.fault;
    store.save(this.#editor.work);
    if (store.fault && !hadFault)
      this.#report(`The work cannot be saved in this browser. ${store.fault.message}`);
  }

  #reportUnfinished(): void {
    const { unfinished } = this.#editor;
    if (unfinished) this.#report(exportWarning(unfinished.reason));
  }

  #report(fault: string): void {
    const detail = { message: `<spring-designer>: ${fault}` };
    this.dispatchEvent(new CustomEvent('spring-error', { detail, bubbles: true, composed: true }));
  }
}

/** Scrolls only the list around an element. `scrollIntoView` would scroll the page too. */
function reveal(element: HTMLElement): void {
  const list = element.closest('ul, .scroller')!;
  const [inner, outer] = [element, list].map((each) => each.getBoundingClientRect());
  if (inner.top < outer.top || inner.bottom > outer.bottom)
    list.scrollTop += inner.top - outer.top - outer.height / 3;
}
