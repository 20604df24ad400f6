// Runs a listing in a frame of its own, and again whenever the visitor edits it.
import { examplePage, standalonePage } from './html.js';
import { KeptEdit } from './kept-edit.js';

const ROOT = new URL('..', import.meta.url).href;
/** Milliseconds without typing after which an edit runs. */
const TYPING_PAUSE = 400;
/** An example whose height follows its frame's would otherwise grow for ever. */
const MAX_HEIGHT = 900;
/** px for an example that places something by the window, which adds nothing to its page's height. */
const WINDOW_HEIGHT = 380;
/** Runs first in the frame, so that no error is missed. */
const REPORTER = `<script>{
  let culprit;
  const report = (detail, target) => {
    culprit = target;
    frameElement?.dispatchEvent(new CustomEvent('fault', { detail }));
  };
  addEventListener('error', ({ message }) => report(message));
  addEventListener('spring-error', ({ detail, target }) => report(detail.message, target));
  // A feed that failed has now been read.
  addEventListener('spring-load', ({ target }) => target === culprit && report(''));
}</script>`;

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

const usesWindow = (body) =>
  [...body.querySelectorAll('*')].some(
    (each) => each.matches('dialog') || getComputedStyle(each).position === 'fixed',
  );

/** An example's links and forms are props: following one would replace it with a missing page. */
function stayOnPage(event) {
  const { target, type } = event;
  const leaves =
    type === 'submit'
      ? target.method !== 'dialog'
      : target.closest('a[href]:not([download], [target])');
  if (leaves) event.preventDefault();
}

class LiveExample extends HTMLElement {
  #stage = this.querySelector('.stage');
  #code = this.querySelector('code');
  #status = this.querySelector('.status');
  #original = this.#code.textContent;
  #field = create('textarea', {
    value: this.#original,
    ariaLabel: `HTML of “${this.dataset.title}”`,
    wrap: 'off',
    spellcheck: false,
    autocapitalize: 'off',
    autocomplete: 'off',
  });
  #toggle = this.querySelector('[data-action=revert]');
  #kept;
  /** The visitor's own text, also while it is undone. */
  #edit;
  #timer;

  get #example() {
    return { title: this.dataset.title, markup: this.#field.value };
  }

  #has(selector) {
    return !!new DOMParser()
      .parseFromString(this.#field.value, 'text/html')
      .querySelector(selector);
  }

  connectedCallback() {
    // The field is transparent, and lies over the coloured text.
    this.#code.parentElement.ariaHidden = 'true';
    this.#code.parentElement.after(this.#field);
    this.#field.oninput = () => {
      this.#edit = this.#field.value;
      this.#edited(true);
    };
    this.#resume();
    for (const button of this.querySelectorAll('[data-action]'))
      button.onclick = () =>
        this[button.dataset.action]().catch((error) => this.#say(error.message));
    if (this.matches('.in-page') && matchMedia('(width >= 900px)').matches)
      this.querySelector('details').open = true;

    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        if (this.#kept.isStarting) this.#say('Your edit did not start last time. Restart runs it.');
        else this.restart();
      },
      { rootMargin: '400px' },
    );
    observer.observe(this);
  }

  /** In a new frame each time, since a second `srcdoc` would add an entry to the history. */
  async restart() {
    // The manual's examples are too short to bring margins of their own.
    const padding = this.matches('.in-manual') ? 16 : 0;
    const style = `<style>body { padding: ${padding}px; }</style>`;
    const frame = create('iframe', {
      title: `Example: ${this.dataset.title}`,
      srcdoc: examplePage({
        ...this.#example,
        root: ROOT,
        loadsLibrary: this.#has('script[src^="dist/"]'),
        head: `<base href="${ROOT}">${style}${REPORTER}`,
      }),
      className: 'loading',
    });
    this.#say('');
    this.#kept.isStarting = this.#field.value !== this.#original && this.#has('script');
    frame.addEventListener('fault', ({ detail }) => this.#say(detail));
    frame.onload = () => {
      this.#kept.isStarting = false;
      for (const type of ['click', 'submit'])
        frame.contentWindow.addEventListener(type, stayOnPage);
      const { body } = frame.contentDocument;
      if (usesWindow(body)) body.style.minHeight = `${WINDOW_HEIGHT}px`;
      const fit = () => {
        const height = Math.min(Math.ceil(body.getBoundingClientRect().height), MAX_HEIGHT);
        this.style.setProperty('--height', `${height}px`);
      };
      new frame.contentWindow.ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
      frame.className = '';
    };
    this.#stage.replaceChildren(frame);
  }

  async revert() {
    this.#field.value = this.#field.value === this.#original ? this.#edit : this.#original;
    await this.#edited(false);
  }

  async copy() {
    await navigator.clipboard.writeText(this.#field.value);
    this.#say('Copied. Paste it into a page that loads the script.');
  }

  async download() {
    const script = this.#has('spring-designer')
      ? 'assets/with-designer.js'
      : 'dist/spring-panel.standalone.js';
    const response = await fetch(ROOT + script);
    if (!response.ok) throw new Error(`Could not fetch the library: ${response.status}.`);
    const page = standalonePage({ ...this.#example, library: await response.text() });
    const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
    const name = this.dataset.title.toLowerCase().match(/\w+/g).join('-');
    create('a', { href, download: `${name}.html` }).click();
    this.#say(`Downloading ${name}.html, with the library inside it.`);
  }

  async design() {
    location.assign(`${ROOT}demo/designer.html#${new URLSearchParams(this.#example)}`);
  }

  /** Brings back an edit from an earlier visit. */
  #resume() {
    const { title } = this.dataset;
    const namesakes = document.querySelectorAll(`live-example[data-title="${CSS.escape(title)}"]`);
    this.#kept = new KeptEdit(`${title}:${[...namesakes].indexOf(this)}`);
    // A page that is left while it loads has not hung.
    addEventListener(
      'pagehide',
      () => this.querySelector('.loading') && (this.#kept.isStarting = false),
    );
    addEventListener('storage', () => this.#edit === this.#original || this.#showIfKept());
    const { text = this.#original, isUndone } = this.#kept.read() ?? {};
    this.#edit = text;
    if (text === this.#original) return;
    if (!isUndone) this.#field.value = text;
    this.#show();
  }

  async #edited(isNew) {
    const isUndone = this.#field.value === this.#original;
    this.#kept.write({ text: this.#edit, isUndone }, isNew);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.restart(), TYPING_PAUSE);
    await this.#show();
  }

  #showIfKept() {
    this.querySelector('summary span').textContent = this.#kept.has(this.#edit)
      ? 'Your edit is kept in this browser'
      : 'This browser cannot keep your edit. Copy it';
  }

  async #show() {
    this.#showIfKept();
    this.#toggle.hidden = this.#edit === this.#original;
    this.#toggle.textContent = this.#field.value === this.#original ? 'Redo edits' : 'Undo edits';
    if (!window.Prism?.highlight) {
      this.#code.textContent = this.#field.value;
      window.Prism ??= { manual: true };
      await import('./prism.js');
    }
    const { highlight, languages } = window.Prism;
    this.#code.innerHTML = highlight(this.#field.value, languages.html, 'html');
  }

  #say(text) {
    this.#status.textContent = text;
  }
}

customElements.define('live-example', LiveExample);
