import { css } from '@lit/reactive-element';
import { addToShadow, adoptStyles, isOwnTag } from '../../dom/shadow.js';
import type { Item } from '../../scene/item.js';

const pegStyles = css`
  .peg {
    position: absolute;
    z-index: 1;
    width: 9px;
    height: 28px;
    margin: -11px -4.5px;
    border-radius: 2px;
    transform-origin: 50% 11px;
    background:
      linear-gradient(#0000 9px, #777 0 12px, #0000 0),
      linear-gradient(90deg, #fff3 4px, #0005 0 5px, #0001 0) var(--peg-color, #c99a5b);
    box-shadow: 0 1px 2px #0005;
  }
  :host(:state(positioned)) .peg {
    z-index: 2;
    pointer-events: none;
  }
  @media (forced-colors: active) {
    .peg {
      background: CanvasText;
    }
  }
`;

/** The pegs of a panel's items. An element of the author's cannot hold its own, so the panel does. */
export class Pegs {
  readonly #panel: HTMLElement;
  readonly #pegs = new Map<Item, HTMLElement>();

  constructor(panel: HTMLElement) {
    this.#panel = panel;
  }

  /** Shows a peg at the item's pivot. */
  show(item: Item): void {
    const { element, box, pivot } = item;
    const isTag = isOwnTag(element);
    let peg = this.#pegs.get(item);
    if (!peg) {
      const host = isTag ? element : this.#panel;
      this.#pegs.set(item, (peg = addToShadow(host, 'div', 'peg')));
      peg.part.add('peg');
      adoptStyles(host, pegStyles);
    }
    peg.hidden = !box?.width;
    peg.style.left = isTag ? `calc(50% + ${pivot.x}px)` : '0';
    peg.style.top = isTag ? `calc(50% + ${pivot.y}px)` : '0';
  }

  remove(item: Item): void {
    this.#pegs.get(item)?.remove();
    this.#pegs.delete(item);
  }

  /** Keeps those that the panel holds on their items. */
  follow(): void {
    for (const [{ element, body, pivot }, { style }] of this.#pegs) {
      if (isOwnTag(element) || !body) continue;
      const { x, y } = body.pointAt(pivot);
      style.translate = `${x}px ${y}px`;
      style.rotate = `${body.rotation}deg`;
    }
  }
}
