import { clamp, distance, type Vector } from '../../engine/math.js';
import { EdgeScroll } from '../../input/edge-scroll.js';
import { ARROWS } from '../../input/keyboard.js';
import { announce } from '../../input/messages.js';
import { isShortcut } from '../../input/tab-stop.js';
import type { Actor } from '../actor.js';
import type { Drag } from '../drag.js';
import { emit } from '../events.js';
import type { Scene } from '../scene.js';
import { previewOf, slotsFor } from './preview.js';

/** px by which another place must be nearer, so that a hand between two does not flicker. */
const HYSTERESIS = 6;

const indexOfLeast = (costs: number[]): number =>
  costs.reduce((best, cost, i) => (cost < costs[best] ? i : best), 0);

/** Where an item is seen, at its depth, when it has this place in the layout. */
type Projection = (place: Vector, actor: Actor) => Vector;

interface Sort {
  actor: Actor;
  drag: Drag;
  /** The item whose place it would take. */
  target: Actor;
  cancelled?: boolean;
}

/** Turns a drag of a homing item into a preview of a new order, and its end into `spring-sort`. */
export class Sorter {
  /** Where the items are shown while one is held. */
  preview = new Map<Actor, Vector>();
  readonly #scene: Scene;
  readonly #edgeScroll = new EdgeScroll();
  readonly #outbox: (() => void)[] = [];
  /** Those that have a place in the layout. */
  #items: Actor[] = [];
  #slots: Vector[] = [];
  #project: Projection = (place) => place;
  #sort?: Sort;

  constructor(scene: Scene) {
    const { panel } = (this.#scene = scene);
    const isOurs = (event: Event) => event.composedPath()[0] === this.#sort?.actor.element;
    panel.addEventListener('spring-drag', (event) => isOurs(event) && this.#follow(), true);
    panel.addEventListener('keydown', (event) => isOurs(event) && this.#onKey(event), true);
    panel.addEventListener(
      'spring-release',
      (event) => {
        if (!isOurs(event)) return;
        this.#sort!.cancelled = event.detail.cancelled;
        this.#edgeScroll.stop();
      },
      true,
    );
  }

  /** After each pass, with the items that can be sorted: none if the panel is not `sortable`. */
  update(items: Actor[], project: Projection): void {
    this.#items = items;
    this.#project = project;
    if (this.#sort && !items.includes(this.#sort.actor)) this.#sort = undefined;
    if (this.#sort && !this.#sort.drag.active) this.#finish(this.#sort);
    const actor = this.#sort?.actor ?? items.find(({ drag }) => drag);
    this.preview = new Map();
    if (!actor) return this.#edgeScroll.stop();

    const sort = (this.#sort ??= { actor, drag: actor.drag!, target: actor });
    if (!items.includes(sort.target)) sort.target = actor;
    // Keys move it from place to place, and its own spring takes it there.
    if (sort.drag.byKeyboard) actor.body!.release(actor.body!.velocity);
    else this.#edgeScroll.start(actor.element);
    const from = items.indexOf(actor);
    this.#slots = slotsFor(items, from);
    this.#follow();
    if (sort.target !== actor)
      this.preview = previewOf(items, from, items.indexOf(sort.target), this.#scene.space);
  }

  takeIncidents(): (() => void)[] {
    return this.#outbox.splice(0);
  }

  #follow(): void {
    const { actor, drag, target } = this.#sort!;
    if (drag.byKeyboard) return;
    const { offset } = drag.detail;
    const centre = { x: drag.takenAt.x + offset.x, y: drag.takenAt.y + offset.y };
    const costs = this.#slots.map(
      (slot, i) =>
        distance(this.#project(slot, actor), centre) - (this.#items[i] === target ? HYSTERESIS : 0),
    );
    // An item that was caught in flight, and has not been moved, was only clicked.
    if (offset.x || offset.y) this.#aimAt(indexOfLeast(costs));
  }

  #aimAt(index: number): void {
    if (this.#sort!.target === this.#items[index]) return;
    this.#sort!.target = this.#items[index];
    if (!this.#scene.syncing) this.#scene.invalidate();
  }

  #onKey(event: KeyboardEvent): void {
    const { actor, drag, target } = this.#sort!;
    if (!drag.byKeyboard || !drag.active || isShortcut(event)) return;
    const index = this.#indexFor(event.key, this.#items.indexOf(target));
    if (index === undefined) return;
    event.preventDefault();
    this.#aimAt(index);
    const seen = this.#project(this.#slots[index], actor);
    drag.moveTo(seen);
    announce(this.#scene, 'sort', {
      label: actor.label,
      position: index + 1,
      count: this.#items.length,
    });
    reveal(this.#scene.panel, seen, actor.box!);
  }

  #indexFor(key: string, index: number): number | undefined {
    const last = this.#items.length - 1;
    const arrow = ARROWS[key];
    if (!arrow) return key === 'Home' ? 0 : key === 'End' ? last : undefined;
    const here = this.#slots[index];
    const { height } = this.#sort!.actor.box!;
    const costs = this.#slots.map(({ x, y }) => {
      const ahead = (x - here.x) * arrow.x + (y - here.y) * arrow.y;
      const aside = Math.abs((x - here.x) * arrow.y + (y - here.y) * arrow.x);
      const inLine = arrow.y ? ahead > height / 2 : ahead > 1 && aside < height / 2;
      return inLine ? ahead + aside / 2 : Infinity;
    });
    const nearest = indexOfLeast(costs);
    if (costs[nearest] < Infinity) return nearest;
    // Past the end of a row, or across a single row or column, the arrows go by reading order.
    const isOneRow = this.#slots.every(({ y }) => Math.abs(y - here.y) <= height / 2);
    const across = this.#sort!.actor.element.matches(':dir(rtl)') ? -arrow.x : arrow.x;
    return clamp(index + across + (isOneRow ? arrow.y : 0), 0, last);
  }

  #finish({ actor, target, cancelled }: Sort): void {
    this.#sort = undefined;
    // Filtered items count too, so that the indices are those of the author's own list.
    const all = this.#scene.roster.actors.filter(({ element }) => element.homing);
    const [from, to] = [all.indexOf(actor), all.indexOf(target)];
    if (!cancelled && to >= 0 && from !== to)
      this.#outbox.push(() => emit(actor.element, 'spring-sort', { from, to }));
  }
}

/** Scrolls just enough to show a box of the panel. */
function reveal(panel: Element, centre: Vector, size: { width: number; height: number }): void {
  const probe = panel.shadowRoot!.appendChild(document.createElement('div'));
  Object.assign(probe.style, {
    position: 'absolute',
    left: `${centre.x - size.width / 2}px`,
    top: `${centre.y - size.height / 2}px`,
    width: `${size.width}px`,
    height: `${size.height}px`,
  });
  probe.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  probe.remove();
}
