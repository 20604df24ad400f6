import { css } from '@lit/reactive-element';
import { boxesBetween } from '../../dom/flat-tree.js';
import { layoutCornerOf } from '../../dom/space.js';
import { minus, type Vector } from '../../engine/plugin-api.js';
import { ARROWS } from '../../input/keyboard.js';
import { Lazy } from '../../scene/lazy.js';
import type { Scene } from '../../scene/scene.js';
import { attribute } from '../base/configured-element.js';
import { helperStyles } from '../base/styles.js';
import { flag, keyword } from '../base/values.js';
import { ItemSourceElement } from '../each/item-source.js';
import type { ItemHandle } from '../item/spring-item.js';
import type { Pieces } from './pieces.js';

const code = new Lazy(() => import('./pieces.js'));

/**
 * So many characters of a page's texts are cut into pieces at once, which is enough for its headings.
 * The rest is plain text until something is to move it.
 */
let eagerLeft = 300;

/**
 * Makes an item of each word or letter of its text, which stays one text for screen readers, search
 * and copying. It takes the attributes of `<spring-item>`.
 *
 * @tag spring-text
 * @slot - The text, with any inline markup.
 * @csspart piece - A word or a letter that moves.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, it has no panel, or its text is too long.
 */
export class SpringText extends ItemSourceElement {
  static override styles = [
    helperStyles,
    css`
      slot {
        display: inline;
      }
      :host(:state(uncut)) {
        cursor: grab;
        touch-action: var(--_spring-pan);
      }
    `,
  ];

  /** What each item is. A letter is a grapheme, and scripts that join their letters move as words. */
  @attribute(keyword('words', 'letters'), 'words') by!: 'words' | 'letters';
  /** Each piece springs back to its place in the text. With `homing="false"` they fall. */
  @attribute(flag, true) declare homing: boolean;

  #pieces?: Pieces;
  #isDemanded = false;
  /** While it is not cut: where the last pass found it, in a panel of that width. */
  #place?: { corner: Vector; width: number };
  /** The characters that it has taken of `eagerLeft`. Nothing until it has asked. */
  #eagerShare?: number;
  /** While it is not cut: listens for the first edit. */
  #waiting?: AbortController;

  constructor() {
    super();
    this.addEventListener('pointerdown', (event) => this.#onPress(event));
    // So that arrow keys can go on into the texts beside it.
    this.addEventListener('keydown', ({ key }) => {
      if (!ARROWS[key]) return;
      const texts = this.sources.filter((source) => source instanceof SpringText);
      for (const step of [-1, 1]) texts[texts.indexOf(this) + step]?.demand();
    });
  }

  /** An object with an item's properties and methods for each piece, in the order of the text. Its `label` is the piece's text. */
  get items(): ItemHandle[] {
    return this.taken;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    eagerLeft += this.#eagerShare ?? 0;
    this.#eagerShare = undefined;
    this.#stopWaiting();
  }

  /** @internal */
  override get itemValues(): Record<string, unknown> {
    return { ...super.itemValues, homing: this.homing };
  }

  /** @internal */
  override get isDeferring(): boolean {
    return !this.#isDemanded;
  }

  /** @internal */
  override demand(): void {
    if (!this.#isDemanded) this.scene?.invalidate();
    this.#isDemanded = true;
  }

  /** @internal */
  findElements(): HTMLElement[] {
    const scene = this.scene!;
    if (!code.module) scene.require(code, this);
    this.#eagerShare ??= this.#takeEagerShare();
    this.#isDemanded ||=
      !!this.#eagerShare ||
      !this.options.isPassive ||
      scene.needsBodies ||
      !!code.module?.looksTooLong(this.textContent, this.by);
    this.setState('uncut', !this.#isDemanded && this.grab !== 'none' && !this.locked);
    if (!this.#isDemanded) return (this.#waitForEdit(scene), []);
    this.#stopWaiting();
    this.#pieces ??= code.module && new code.module.Pieces(this);
    return this.#pieces?.update(scene, this.by) ?? [];
  }

  /** @internal A text that an edit has moved in sight is cut before that is painted, and its pieces start from where it was. */
  override finish(): void {
    const { space, members, panel, isLate } = this.scene!;
    this.seenOffset = undefined;
    if (this.#isDemanded) return;
    const around = boxesBetween(this, panel).find((box) => members.actorOf(box)) ?? panel;
    const corner = minus(layoutCornerOf(this), layoutCornerOf(around as HTMLElement));
    const before = this.#place;
    this.#place = this.offsetWidth ? { corner, width: space.width } : undefined;
    if (!before || before.width !== this.#place?.width || isLate || members.byResize) return;
    const { top, bottom } = this.getBoundingClientRect();
    const offset = minus(before.corner, corner);
    const isInSight =
      top + Math.min(offset.y, 0) < innerHeight && bottom + Math.max(offset.y, 0) > 0;
    if (!isInSight || (!offset.x && !offset.y)) return;
    this.seenOffset = offset;
    this.demand();
  }

  /** @internal */
  override checkStyles(): void {
    const fault = this.#pieces?.fault;
    if (fault) this.scene?.diagnostics.add(this, fault, true);
  }

  /** @internal */
  override quit(): void {
    this.#pieces?.clear();
    super.quit();
  }

  #takeEagerShare(): number {
    const { length } = this.textContent.trim();
    const share = length <= eagerLeft ? length : 0;
    eagerLeft -= share;
    return share;
  }

  /** A text that changes once is likely to change again, and its words then spring. */
  #waitForEdit({ edits }: Scene): void {
    if (this.#waiting) return;
    const { signal } = (this.#waiting = new AbortController());
    const onEdits = (records: MutationRecord[]): void => {
      if (document.readyState === 'loading') return;
      if (records.some(({ target, attributeName }) => !attributeName && this.contains(target)))
        this.demand();
    };
    edits.listen(onEdits, signal);
  }

  #stopWaiting(): void {
    this.#waiting?.abort();
    this.#waiting = undefined;
  }

  /** Cuts the text, and passes the press on to the piece that is then under the pointer. */
  #onPress(event: PointerEvent): void {
    const { scene } = this;
    if (!scene || !this.hasState('uncut') || event.button) return;
    this.demand();
    scene.flushLayout();
    const piece = this.shadowRoot!.elementFromPoint(event.clientX, event.clientY);
    const actor = piece && scene.members.actorOf(piece);
    if (!actor) return;
    scene.controls.press(event, [piece, ...event.composedPath()]);
    // The browser has already aimed that at the text, and would start to select it.
    const onMouseDown = (mouseDown: Event): void => {
      mouseDown.preventDefault();
      actor.host.focus({ preventScroll: true, focusVisible: false });
    };
    this.addEventListener('mousedown', onMouseDown, { once: true, signal: AbortSignal.timeout(0) });
  }
}
