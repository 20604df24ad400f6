import { css } from '@lit/reactive-element';
import { Lazy } from '../../scene/lazy.js';
import { attribute } from '../base/configured-element.js';
import { helperStyles } from '../base/styles.js';
import { flag, keyword } from '../base/values.js';
import { ItemSourceElement } from '../each/matches.js';
import type { SpringItem } from '../item/spring-item.js';
import type { Pieces } from './pieces.js';

const code = new Lazy(() => import('./pieces.js'));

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
    `,
  ];

  /** What each item is. A letter is a grapheme, and scripts that join their letters move as words. */
  @attribute(keyword('words', 'letters'), 'words') by!: 'words' | 'letters';
  /** Each piece springs back to its place in the text. With `homing="false"` they fall. */
  @attribute(flag, true) declare homing: boolean;

  #pieces?: Pieces;

  /** An object with an item's properties and methods for each piece, in the order of the text. Its `label` is the piece's text. */
  get items(): SpringItem[] {
    return this.taken;
  }

  /** @internal */
  override get givenValues(): [string, unknown][] {
    return [['homing', this.homing], ...super.givenValues];
  }

  /** @internal */
  findElements(): HTMLElement[] {
    const { scene } = this;
    if (!scene) return [];
    if (!code.module) scene.require(code, this);
    this.#pieces ??= code.module && new code.module.Pieces(this);
    return this.#pieces?.update(scene, this.by) ?? [];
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
}
