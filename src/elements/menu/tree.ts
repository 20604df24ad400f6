import type { Size } from '../../dom/lengths.js';
import type { Vector } from '../../engine/plugin-api.js';
import { markExpanded, setAttribute } from './face.js';
import { layOut, type LayoutInput, type PlacedRing } from './layout.js';
import { Level, sizeOf } from './level.js';
import { ROOT_ID, type SpringStyle, type Hub, type MenuEntry } from './menu-entry.js';
import { GAP } from './placing.js';
import type { Choice } from './source.js';

export interface Setting extends SpringStyle {
  room: Size;
  reach: number;
  mirrored: boolean;
  moreLabel: string;
}

/** What the menu shows: its button, the open levels, and the entries that are on their way out. */
export class Tree {
  readonly element = document.createElement('div');
  readonly anchor = document.createElement('spring-anchor');
  readonly button = document.createElement('button');
  readonly levels: Level[] = [];
  choices: Choice[] = [];
  readonly #linkContainer = document.createElement('div');
  readonly #folding = new Set<MenuEntry>();
  readonly #scattered = new Set<MenuEntry>();
  #lastLayout?: { key: string; rings: PlacedRing[] };

  constructor() {
    const { element, anchor, button } = this;
    element.className = 'tree';
    anchor.id = ROOT_ID;
    button.type = 'button';
    button.setAttribute('part', 'button');
    button.ariaHasPopup = 'menu';
    button.ariaExpanded = 'false';
    this.#linkContainer.ariaHidden = 'true';
    anchor.append(button);
    element.append(anchor, this.#linkContainer);
    // What happens to the entries as bodies is no news to the page.
    for (const type of ['spring-collide', 'spring-exit'])
      element.addEventListener(type, (event) => event.stopPropagation());
  }

  /** Opens the current entry of the last level, or else the menu itself. */
  push(): Level {
    const above = this.levels.at(-1);
    const level = new Level(this.levels.length + 1, above?.entry, this.#linkContainer);
    (above?.entry.item ?? this.anchor).after(level.list);
    level.fill(above?.choice.children ?? this.choices);
    this.levels.push(level);
    return level;
  }

  /** Leaves only the first `count` levels open. */
  trim(count: number): void {
    for (const level of this.levels.splice(count)) {
      level.list.inert = true;
      level.list.role = null;
      this.#dismiss(level.all);
    }
    if (!count) markExpanded(this.button, undefined);
  }

  /** Follows a change of the source, and keeps open what is still there. */
  refill(choices: Choice[]): void {
    this.choices = choices;
    for (const [index, level] of this.levels.entries()) {
      if (!choices.length) return this.trim(index);
      const { entry: before } = level;
      this.#dismiss(level.fill(choices));
      choices = level.entry === before && !level.choice.disabled ? level.choice.children : [];
    }
  }

  /** Sends every entry towards where it belongs. Changes nothing if they are all headed there. */
  arrange(setting: Setting): void {
    this.element.style.setProperty('--room', `${setting.room.width - 2 * GAP}px`);
    const { levels } = this;
    if (!levels.length && !this.#folding.size) return;
    const { position } = this.anchor;
    const root: Hub = { id: ROOT_ID, goal: position, position };
    const goals = this.#findGoals(position, setting);

    // All reading comes first, since each read after a change has the panel measure again.
    for (const entry of goals.keys()) {
      if (!entry.stowed) continue;
      const { x, y } = (entry.hub ?? root).position;
      entry.item.moveTo(x, y);
    }

    for (const entry of levels.flatMap((level) => level.all)) {
      const goal = goals.get(entry);
      if (goal) entry.flyTo(goal, entry.hub ?? root, setting);
      else entry.foldInto(entry.hub ?? root, setting);
    }
    for (const entry of this.#folding) entry.foldInto(entry.hub ?? root, setting);
    this.#sweep(this.#folding);
  }

  /** Closes the menu by letting go of all its springs. */
  scatter(chosen: MenuEntry): void {
    const shown = this.levels.flatMap((level) => level.all).filter((entry) => entry.shown);
    const origin = chosen.position;
    this.trim(0);
    for (const entry of shown) {
      this.#folding.delete(entry);
      this.#scattered.add(entry);
      entry.release(entry === chosen);
    }
    this.#sweep(this.#folding, true);
    for (const entry of shown) if (entry !== chosen) entry.flingFrom(origin);
  }

  /** Pins the entries that have stopped exactly on their goals, and removes those that have left. */
  land(allAtRest: boolean): void {
    const isStill = (entry: MenuEntry): boolean => allAtRest || entry.hasStopped();
    const entries = [...this.levels.flatMap((level) => level.all), ...this.#folding];
    const arrived = entries.filter((entry) => entry.flying && isStill(entry));
    for (const entry of arrived) entry.pin();
    this.#sweep(this.#folding);
    if ([...this.#scattered].map(isStill).every(Boolean)) this.#sweep(this.#scattered, true);
    for (const { item, goal, shown } of arrived) if (shown) item.moveTo(goal.x, goal.y);
  }

  /** Closes at once. */
  clear(): void {
    this.trim(0);
    this.#sweep(this.#folding, true);
    this.#sweep(this.#scattered, true);
  }

  #dismiss(entries: MenuEntry[]): void {
    for (const entry of entries) {
      entry.withdraw();
      this.#folding.add(entry);
    }
  }

  #findGoals(position: Vector, setting: Setting): Map<MenuEntry, Vector> {
    const { levels } = this;
    const { room, reach, mirrored } = setting;
    const root = { ...position, ...sizeOf(this.anchor) };
    const input: LayoutInput = {
      room,
      reach,
      mirrored,
      root,
      rings: levels.map(({ ring }) => ring),
    };
    const key = JSON.stringify(input);
    if (key !== this.#lastLayout?.key) this.#lastLayout = { key, rings: layOut(input) };

    const goals = new Map<MenuEntry, Vector>();
    markExpanded(this.button, levels[0]?.list);
    this.#lastLayout.rings.forEach((placed, depth) => {
      const level = levels[depth];
      level.mark(placed, levels[depth + 1], setting.moreLabel);
      const { ariaLabel } = levels[depth - 1]?.entry.face ?? this.button;
      setAttribute(level.list, 'aria-label', ariaLabel);
      [...placed.spots, placed.more].forEach((spot, index) => {
        if (spot) goals.set(level.entries[index] ?? level.more, spot);
      });
    });
    return goals;
  }

  /** Removes the entries that are out of sight, or all, and the lists that they leave empty. */
  #sweep(entries: Set<MenuEntry>, all = false): void {
    for (const entry of entries) {
      if (!all && !entry.stowed) continue;
      let list = entry.item.parentElement;
      entry.remove();
      entries.delete(entry);
      while (list?.inert && !list.firstChild) {
        const outer = list.parentElement;
        list.remove();
        list = outer;
      }
    }
  }
}
