// The author's text stays where it is, so the browser wraps, reads, finds and copies it as ever. What
// moves is a copy of each word or letter, which lies over it and is seen only while any is away.
import { css } from '@lit/reactive-element';
import { flatAncestry } from '../../dom/flat-tree.js';
import { copyNode } from '../../dom/inert-copy.js';
import { LocalFrame } from '../../dom/local-frame.js';
import { adoptStyles, STATE_ATTRIBUTE } from '../../dom/shadow.js';
import { StyleOverride } from '../../dom/style-override.js';
import { OWNS_CLICKS } from '../../input/gesture.js';
import type { Scene } from '../../scene/scene.js';
import { GlyphHider } from './glyph-hider.js';
import { contentOf, isFixture, layOut, segment, textOf, type Run, type Unit } from './segments.js';
import { gradientBoxOf, px, TextStyle, type Declarations } from './text-style.js';

/** The most items of one text. */
const MAX_PIECES = 2000;
/** How many pieces an edit may have taken out, for those after it to be recognised. */
const LOOK_AHEAD = 8;

/** A piece that is not as the text has it, or that must show its focus ring. */
const AWAY = ['displaced', 'grabbed', 'leaving', 'layered']
  .map((state) => `[${STATE_ATTRIBUTE}~=${state}]`)
  .concat(':focus-visible')
  .join();

// A copy's text is generated content in an inert element: browsers differ in which of the two keeps
// it from being found, and both keep it from being copied.
const styles = css`
  .anchor {
    position: relative;
  }
  .layer,
  .layer > *,
  .layer > * > * {
    position: absolute;
  }
  .layer {
    top: 0;
    left: 0;
    opacity: 0;
    white-space: pre;
    text-indent: 0;
  }
  [data-text]::before {
    content: attr(data-text);
  }
  .anchor:not(.away) .layer > :is(.control, :not([data-spring-state~='grabbable'])) {
    pointer-events: none;
  }
  .control {
    cursor: pointer;
  }
  @media screen {
    .away .layer {
      opacity: 1;
    }
    .away + slot:not(:focus-within, .inkless) {
      opacity: 0;
      pointer-events: none;
    }
    .inkless {
      -webkit-text-fill-color: currentColor;
      -webkit-text-stroke-color: currentColor;
      pointer-events: none;
    }
  }
`;

/** A quick guess that a text has too many, so that it is refused before anyone touches it. */
export const looksTooLong = (text: string, unit: Unit): boolean =>
  text.length > MAX_PIECES &&
  (text.match(unit === 'words' ? /\S+/g : /\S/g)?.length ?? 0) > MAX_PIECES;

/** What was last written to each element, so that a pass that changes nothing writes nothing. */
const written = new WeakMap<Element, Declarations>();

function setStyles(element: HTMLElement, declarations: Declarations): void {
  const old = written.get(element) ?? {};
  for (const name in { ...old, ...declarations })
    if (old[name] !== declarations[name]) element.style.setProperty(name, declarations[name] ?? '');
  written.set(element, declarations);
}

const labelOf = (runs: Run[]): string =>
  runs
    .map(({ node, text }) => (node instanceof Text ? text : (node.getAttribute('alt') ?? '')))
    .join('');

/** A word or a letter that moves. */
class Piece {
  readonly element = document.createElement('span');
  readonly key: string;
  /** The link or button that its text is in. */
  control?: HTMLElement;

  constructor(runs: Run[]) {
    const { element } = this;
    this.key = Piece.keyOf(runs);
    element.part.add('piece');
    element.dataset.springLabel = labelOf(runs);
    for (const { node, text } of runs) {
      const [picture] = node instanceof Text ? [] : copyNode(node);
      const face = element.appendChild((picture as HTMLElement) ?? document.createElement('span'));
      face.setAttribute('inert', '');
      face.ariaHidden = 'true';
      if (node instanceof Text) face.dataset.text = text;
    }
    element.addEventListener('click', (event) => {
      if (!this.control) return;
      event.stopPropagation();
      this.control.dispatchEvent(new MouseEvent('click', event));
    });
  }

  /** Equal for runs that the same element can show. */
  static keyOf(runs: Run[]): string {
    return runs.map(({ node, text }) => (node instanceof Text ? text : node.outerHTML)).join('\n');
  }

  /** @param styles Those of its runs, or nothing for a picture. */
  place(runs: Run[], styles: (TextStyle | undefined)[]): void {
    const heights = runs.map(({ box }, i) => styles[i]?.height ?? box.height);
    const left = Math.min(...runs.map(({ box }) => box.x - box.width / 2));
    const right = Math.max(...runs.map(({ box }) => box.x + box.width / 2));
    const top = Math.min(...runs.map(({ box }, i) => box.y - heights[i] / 2));
    const bottom = Math.max(...runs.map(({ box }, i) => box.y + heights[i] / 2));
    const frame = {
      left: px(left),
      top: px(top),
      width: px(right - left),
      height: px(bottom - top),
    };
    setStyles(this.element, frame);
    if (this.element.classList.contains('control') !== !!this.control)
      this.element.classList.toggle('control');
    runs.forEach(({ box, startsWord }, i) => {
      const style = styles[i];
      setStyles(this.element.children[i] as HTMLElement, {
        ...(style?.declarationsAt(box) ?? { width: px(box.width), height: px(box.height) }),
        ...(style?.isCapitalized && !startsWord && { 'text-transform': 'none' }),
        // By its start, since kerning and spacing are at the end of its box.
        ...(style?.isRightToLeft
          ? { right: px(right - box.x - box.width / 2) }
          : { left: px(box.x - box.width / 2 - left) }),
        top: px(box.y - box.height / 2 - top),
        'line-height': px(box.height),
      });
    });
  }
}

/** The pieces of a `<spring-text>`. */
export class Pieces {
  /** Why the text stays plain, if it does. */
  fault?: string;
  readonly #host: HTMLElement;
  readonly #slot: HTMLSlotElement;
  readonly #anchor = document.createElement('span');
  readonly #layer = document.createElement('span');
  #scene?: Scene;
  #watching?: AbortController;
  #pieces: Piece[] = [];
  #fixtures: Element[] = [];
  readonly #glyphHider: GlyphHider;
  /** Hides the gradient of a box around the text. */
  #gradientHider?: StyleOverride;
  #segmented?: { key: string; spans: [number, number][] };

  constructor(host: HTMLElement) {
    this.#host = host;
    const anchor = this.#anchor;
    anchor.className = 'anchor';
    this.#layer.className = 'layer';
    anchor.append(this.#layer);
    host.shadowRoot!.prepend(anchor);
    adoptStyles(host, styles);
    const slot = (this.#slot = host.shadowRoot!.querySelector('slot')!);
    this.#glyphHider = new GlyphHider(slot);
    for (const type of ['focusin', 'focusout'])
      slot.addEventListener(type, () => this.#hideGlyphs());
    const swap = () => this.#swap();
    new MutationObserver(swap).observe(this.#layer, {
      subtree: true,
      childList: true,
      attributeFilter: [STATE_ATTRIBUTE],
    });
    anchor.addEventListener('focusout', swap);
    anchor.addEventListener('focusin', (event) => {
      swap();
      // From one piece to another, the event does not leave this shadow root.
      this.#scene?.controls.onFocus(event);
    });
  }

  /** Lays the pieces over the text as it is now, and gives their elements. */
  update(scene: Scene, unit: Unit): HTMLElement[] {
    const host = this.#host;
    this.#watch(scene);
    const frame = new LocalFrame(this.#layer);
    // While it cannot be measured, what there is stays.
    if (this.#layer.checkVisibility() && frame.isReadable) {
      // The pieces take the text's own colours.
      this.#glyphHider.show();
      const nodes = contentOf(host);
      this.#fixtures = nodes.filter(isFixture);
      const laidOut = layOut(nodes, this.#segment(nodes.map(textOf).join(''), unit), frame);
      const known = new Map<Element, TextStyle>();
      const styleOf = ({ node }: Run): TextStyle | undefined => {
        if (!(node instanceof Text)) return undefined;
        const parent = node.parentElement!;
        if (!known.has(parent)) known.set(parent, new TextStyle(parent, host, frame));
        return known.get(parent);
      };
      // All is read before anything is written.
      const styles = laidOut.map((runs) => runs.map(styleOf));
      this.#reconcile(laidOut);
      this.#pieces.forEach((piece, i) => {
        const control = laidOut[i][0].node.parentElement!.closest<HTMLElement>(OWNS_CLICKS);
        piece.control = control && host.contains(control) ? control : undefined;
        piece.place(laidOut[i], styles[i]);
      });
      this.#hideGlyphs();
    }
    return this.#pieces.map(({ element }) => element);
  }

  clear(): void {
    this.#watching?.abort();
    this.#reconcile([]);
  }

  /** Shows the text or its pieces. Not by `:has()`, which WebKit does not keep up to date here. */
  #swap(isPrinting = false): void {
    const isAway = !isPrinting && !!this.#watching && !!this.#layer.querySelector(AWAY);
    if (isAway === this.#anchor.classList.contains('away')) return;
    this.#withoutObserving(() => this.#anchor.classList.toggle('away'));
    this.#hideGlyphs();
    this.#gradientHider?.set();
    // With `background-clip: text`, a box paints the glyphs inside it even if they are transparent.
    const box = isAway ? gradientBoxOf(this.#host) : undefined;
    this.#gradientHider = box && new StyleOverride(box);
    this.#gradientHider?.set({ backgroundSize: '0 0' });
  }

  /** A text with no fixtures is hidden by CSS alone. Either kind shows while a link in it has focus. */
  #hideGlyphs(): void {
    const fixtures = this.#fixtures;
    const hasFocus = (element: Element) => element.matches(':focus-within');
    const hides =
      fixtures.length &&
      this.#anchor.classList.contains('away') &&
      (!hasFocus(this.#slot) || fixtures.some(hasFocus));
    this.#withoutObserving(() =>
      hides ? this.#glyphHider.hideAround(fixtures) : this.#glyphHider.show(),
    );
  }

  #withoutObserving(write: () => void): void {
    if (this.#scene) this.#scene.edits.withoutObserving(write);
    else write();
  }

  #segment(text: string, unit: Unit): [number, number][] {
    const language = [...flatAncestry(this.#host)].find((each) => each.hasAttribute('lang'));
    // `Intl` throws on a tag that is not well formed, and only the language itself matters here.
    const tag = /^[a-z]{2,3}(?![a-z])/i.exec(language?.getAttribute('lang') ?? '')?.[0];
    const key = `${unit} ${tag} ${text}`;
    if (key === this.#segmented?.key) return this.#segmented.spans;
    // No piece but a freak is this long, so such a text need not be cut to be refused.
    const spans =
      text.replace(/\s+/g, '').length > 50 * MAX_PIECES ? undefined : segment(text, unit, tag);
    const fits = !!spans && spans.length <= MAX_PIECES;
    this.fault = fits ? undefined : `has more than ${MAX_PIECES} ${unit}, so it stays plain text.`;
    this.#segmented = { key, spans: fits ? spans : [] };
    return this.#segmented.spans;
  }

  /** Keeps the pieces before and after an edit, so that they spring to their new places. */
  #reconcile(laidOut: Run[][]): void {
    const old = this.#pieces;
    const keys = laidOut.map((runs) => Piece.keyOf(runs));
    const shared = Math.min(old.length, keys.length);
    let head = 0;
    while (head < shared && old[head].key === keys[head]) head++;
    let tail = 0;
    while (head + tail < shared && old.at(-1 - tail)!.key === keys.at(-1 - tail)) tail++;
    const after = old.slice(old.length - tail);
    const between = old.slice(head, old.length - tail);
    // Between two edits too, in order, as when a resize breaks two words anew.
    const middle = laidOut.slice(head, keys.length - tail).map((runs, i) => {
      const index = between.slice(0, LOOK_AHEAD).findIndex(({ key }) => key === keys[head + i]);
      const passed = between.splice(0, index + 1);
      const kept = passed.pop();
      for (const { element } of passed) element.remove();
      if (kept) return kept;
      const piece = new Piece(runs);
      this.#layer.insertBefore(piece.element, (between[0] ?? after[0])?.element ?? null);
      return piece;
    });
    for (const { element } of between) element.remove();
    this.#pieces = [...old.slice(0, head), ...middle, ...after];
  }

  #watch(scene: Scene): void {
    if (scene === this.#scene || scene.connected.aborted) return;
    this.#watching?.abort();
    this.#scene = scene;
    const { signal } = (this.#watching = new AbortController());
    const isInText = (record: MutationRecord) => this.#host.contains(record.target);
    scene.edits.listen((records) => records.some(isInText) && scene.invalidate(), signal);
    document.fonts.addEventListener('loadingdone', () => scene.invalidate(), { signal });
    this.#host.addEventListener('load', () => scene.invalidate(), { signal, capture: true });
    addEventListener('beforeprint', () => this.#swap(true), { signal });
    addEventListener('afterprint', () => this.#swap(false), { signal });
    scene.connected.addEventListener('abort', () => this.#watching?.abort(), { signal });
    signal.addEventListener('abort', () => {
      this.#scene = this.#watching = undefined;
      this.#swap();
    });
    this.#swap();
  }
}
