import { StyleOverride } from '../dom/style-override.js';
import { minus, plus, rotate, ZERO, type Vector } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/** An element that is placed from the window, or from a box around the panel. */
interface Placed {
  element: HTMLElement;
  /** The actor that it is in, if any. */
  actor?: Actor;
  /** The box that it is placed from; nothing for the window. */
  from?: Element;
  /** Where its centre is seen, from that box's corner. */
  centre: Vector;
  styles: Keyframe;
  offset: Vector;
  override: StyleOverride;
}

/** Elements of the author's that are out of the flow only because the library has taken them out. They need no holding. */
export const placedByUs = new WeakSet<Element>();

const cornerOf = (box?: Element): Vector => box?.getBoundingClientRect() ?? ZERO;

/**
 * A contained panel, and an item that is away from home, become the containing block of the fixed and
 * absolute elements inside them. This holds those where they were, for as long as anything is away.
 */
export class PlacedDescendants {
  readonly #scene: Scene;
  /** Nothing while all are home. */
  #placed?: Placed[];
  #listening?: AbortController;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Whether it has looked since all were last home. */
  get isWatching(): boolean {
    return !!this.#placed;
  }

  get isHolding(): boolean {
    return !!this.#placed?.length;
  }

  /** Call before anything may be moved or contained. */
  find(): void {
    const { panel, members, connected } = this.#scene;
    // A positioned panel is always their containing block.
    if (this.#placed || panel.hasState('positioned')) return;
    this.#placed = [];
    for (const element of panel.querySelectorAll<HTMLElement>('*')) {
      const { position, width, height } = positionedStyleOf(element) ?? {};
      if (!position || members.memberOf(element) || element.matches(':modal, :popover-open'))
        continue;
      const actor = this.#actorAround(element);
      const from = position === 'absolute' ? (element.offsetParent ?? undefined) : undefined;
      // What is absolute in an item goes with that item.
      if (position === 'absolute' && (actor || !from || panel.contains(from))) continue;
      if (placedByUs.has(element) || !element.checkVisibility()) continue;
      const { x, y, width: across, height: down } = element.getBoundingClientRect();
      const centre = minus({ x: x + across / 2, y: y + down / 2 }, cornerOf(from));
      const styles = { width, height, maxWidth: 'none', maxHeight: 'none', margin: '0px' };
      const override = new StyleOverride(element);
      this.#placed.push({ element, actor, from, centre, styles, offset: ZERO, override });
    }
    if (!this.isHolding) return;
    const { signal } = (this.#listening = new AbortController());
    addEventListener('scroll', () => this.hold(), { signal, capture: true });
    connected.addEventListener('abort', () => this.release(), { signal });
  }

  /** Call after poses and containment are written. */
  hold(): void {
    const { space } = this.#scene;
    for (const placed of this.#placed ?? []) {
      const { element, actor, from, centre } = placed;
      const turn = turnOf(actor);
      const show = ({ x, y }: Vector) =>
        placed.override.set({
          ...placed.styles,
          inset: `${y}px auto auto ${x}px`,
          ...(turn && { rotate: `${-turn}deg` }),
        });
      show(placed.offset);
      space.locate();
      const { x, y } = plus(centre, cornerOf(from));
      const error = minus(space.fromClient(x, y), space.centreOf(element));
      show((placed.offset = plus(placed.offset, rotate(error, -turn))));
    }
  }

  /** When all are home, and the panel is no longer contained. */
  release(): void {
    for (const { override } of this.#placed ?? []) override.set();
    this.#listening?.abort();
    this.#placed = this.#listening = undefined;
  }

  #actorAround(element: Element): Actor | undefined {
    const { panel, members } = this.#scene;
    const parent = element.parentElement!;
    return parent === panel ? undefined : (members.actorOf(parent) ?? this.#actorAround(parent));
  }
}

function positionedStyleOf(element: Element): CSSStyleDeclaration | undefined {
  const style = getComputedStyle(element);
  return /fixed|absolute/.test(style.position) ? style : undefined;
}

const turnOf = (actor?: Actor): number => (actor ? actor.rotation + turnOf(actor.parentItem) : 0);
