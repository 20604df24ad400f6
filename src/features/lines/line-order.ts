import { splitList } from '../../dom/lengths.js';
import type { Memento } from '../../engine/plugin-api.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { homeLineOf, type Line } from './line.js';

/** A place on a line, counted among the other items that are shown there. */
export interface Place {
  line: Line;
  index: number;
}

/** A value that was written to a line, or that the browser has restored. */
export interface WrittenValue {
  values: string[];
  /** If it is restored: the values of the line's own items back then. It says nothing of newer ones. */
  known?: string[];
}

export const canHang = ({ box, overrides }: Item): boolean => !!box && !overrides.detached;

/** Which of a panel's items hang on which line, in what order. The DOM only gives the start. */
export class LineOrder {
  lines: Line[] = [];
  /** Where each item in the hand is shown for now; `null` while it is off every line. */
  readonly previews = new Map<Item, Place | null>();
  /** The line that each free item was last on. */
  readonly fallen = new WeakMap<Item, Line>();
  readonly #scene: Scene;
  readonly #orders = new Map<Line, Item[]>();
  /** The line that enclosed each item at the last update, in the DOM's order then. */
  #homes = new Map<Item, Line | undefined>();
  /** Each line's last written `value`, for items that it names and that have yet to arrive. */
  readonly #wanted = new Map<Line, string[]>();

  #holdingWrites = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** The line's items, whatever a hand is doing with them. */
  orderOf(line: Line): Item[] {
    return (this.#orders.get(line) ?? []).filter((item) => this.#isEnrolled(item));
  }

  /** The items that the line encloses in the DOM, wherever they hang. */
  childrenOf(line: Line): Item[] {
    return [...this.#homes].flatMap(([item, home]) =>
      home === line && this.#isEnrolled(item) ? item : [],
    );
  }

  lineOf(item: Item): Line | undefined {
    return this.lines.find((line) => this.#orders.get(line)!.includes(item));
  }

  /** The items that the line carries just now. */
  shownOn(line: Line): Item[] {
    const shown = this.orderOf(line).filter((item) => canHang(item) && !this.previews.has(item));
    for (const [item, place] of this.previews) {
      const isHere = canHang(item) && this.#isEnrolled(item);
      if (place?.line === line && isHere) shown.splice(place.index, 0, item);
    }
    return shown;
  }

  /** Takes in changes of the DOM, and then each line's newly written `value`. */
  update(lines: Line[]): void {
    const items = itemsOf(this.#scene);
    const homes = new Map(items.map((item) => [item, homeLineOf(item)]));
    this.#adoptReplacements(homes);
    const newcomers = new Set(
      items.filter((item) => !this.#homes.has(item) || this.#homes.get(item) !== homes.get(item)),
    );
    this.lines = lines;
    const fresh = lines.filter((line) => !this.#orders.has(line));
    for (const line of fresh) this.#orders.set(line, []);
    // One that is only out of the DOM for a moment keeps its place.
    const staying = (item: Item) => item.scene === this.#scene;
    this.#keep((item) => staying(item) && !newcomers.has(item));
    for (const item of this.previews.keys()) if (!staying(item)) this.previews.delete(item);
    for (const line of lines) {
      const ownIn = (map: typeof homes) => [...map.keys()].filter((item) => map.get(item) === line);
      this.#followReordering(
        line,
        ownIn(this.#homes).filter((item) => homes.get(item) === line),
        ownIn(homes),
      );
      this.#admit(line, ownIn(homes), newcomers);
    }
    this.#homes = new Map([
      ...homes,
      ...[...this.#homes].filter(([item]) => !homes.has(item) && staying(item)),
    ]);
    this.#applyValues(items, newcomers, fresh);
  }

  /** Hangs the item there, or with `null` nowhere. */
  move(item: Item, place: Place | null): void {
    const from = this.lineOf(item);
    this.#keep((other) => other !== item);
    if (place) {
      const order = this.#orders.get(place.line)!;
      const next = this.orderOf(place.line).filter(canHang)[place.index];
      order.splice(next ? order.indexOf(next) : order.length, 0, item);
    } else if (from) {
      this.fallen.set(item, from);
    }
    for (const line of [from, place?.line]) this.#wanted.delete(line!);
  }

  /**
   * Makes a change, and fires `change` on each line that it left different. Values written meanwhile
   * wait for the last event: an author who renders after the first still has the other line's old one.
   */
  changing(change: () => void): void {
    const before = new Map(this.lines.map((line) => [line, this.orderOf(line)]));
    change();
    const changed = this.lines.filter((line) => {
      const [old, now] = [before.get(line) ?? [], this.orderOf(line)];
      return old.length !== now.length || old.some((item, i) => item !== now[i]);
    });
    for (const { element } of changed) {
      this.#holdingWrites = true;
      element.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
    }
    this.#holdingWrites = false;
    if (changed.length) this.#scene.invalidate();
  }

  /** Returns the line, and whatever was moved on or off it, to what the markup says. */
  restore(line: Line): void {
    const guests = new Set(this.#orders.get(line));
    for (const [item, home] of this.#homes)
      if (home === line || guests.has(item)) this.#homes.delete(item);
    this.#orders.delete(line);
    this.#wanted.delete(line);
    this.lines = this.lines.filter((other) => other !== line);
    if (this.#orders.size) return;
    // With no line left, no update may come to drop the items that leave.
    this.#homes.clear();
    this.previews.clear();
  }

  /** The same for a line that has gone, which nothing then has fallen from. */
  forget(line: Line): void {
    for (const item of itemsOf(this.#scene))
      if (this.fallen.get(item) === line) this.fallen.delete(item);
    this.restore(line);
  }

  /** The line's order, and the previews of all. */
  save(line: Line): Memento {
    const order = this.orderOf(line);
    const previews = [...this.previews];
    return {
      bytes: 8 * order.length,
      restore: () => {
        this.#orders.set(line, [...order]);
        this.previews.clear();
        for (const [item, place] of previews) this.previews.set(item, place);
      },
    };
  }

  /** An item that is made anew, with the same value in the same line, takes the old one's place. */
  #adoptReplacements(homes: Map<Item, Line | undefined>): void {
    const gone = [...this.#homes.keys()].filter((item) => !homes.has(item) && item.value);
    const byValue = new Map(gone.map((item) => [item.value, item]));
    const replacements = new Map<Item, Item>();
    for (const [item, home] of gone.length ? homes : []) {
      const old = !this.#homes.has(item) && byValue.get(item.value);
      if (old && !replacements.has(old) && this.#homes.get(old) === home)
        replacements.set(old, item);
    }
    if (!replacements.size) return;
    const replacementOf = (item: Item) => replacements.get(item) ?? item;
    this.#homes = new Map([...this.#homes].map(([item, home]) => [replacementOf(item), home]));
    for (const [line, order] of this.#orders) this.#orders.set(line, order.map(replacementOf));
  }

  #isEnrolled(item: Item): boolean {
    return this.#scene.members.memberOf(item.element) === item;
  }

  #keep(test: (item: Item) => boolean): void {
    for (const [line, order] of this.#orders) this.#orders.set(line, order.filter(test));
  }

  /** When the author reorders a line's children, those still on it take that order. */
  #followReordering(line: Line, before: Item[], now: Item[]): void {
    const known = new Set(before);
    if (now.filter((item) => known.has(item)).every((item, i) => item === before[i])) return;
    const order = this.#orders.get(line)!;
    const present = new Set(order);
    const sorted = now.filter((item) => present.has(item));
    const own = new Set(sorted);
    let next = 0;
    this.#orders.set(
      line,
      order.map((item) => (own.has(item) ? sorted[next++] : item)),
    );
  }

  /** Hangs each of `arrivals` first or last, as in the DOM, or else before the next child on the line. */
  #admit(line: Line, children: Item[], arrivals: Set<Item>): void {
    const order = this.#orders.get(line)!;
    const ahead = new Map<Item, Item[]>(order.map((item) => [item, []]));
    let run: Item[] = [];
    let leading: Item[] | undefined;
    for (const item of children) {
      if (ahead.has(item)) {
        if (leading) ahead.set(item, run);
        leading ??= run;
        run = [];
      } else if (arrivals.has(item)) {
        run.push(item);
      }
    }
    this.#orders.set(line, [
      ...(leading ?? []),
      ...order.flatMap((item) => [...ahead.get(item)!, item]),
      ...run,
    ]);
  }

  #applyValues(items: Item[], newcomers: Set<Item>, fresh: Line[]): void {
    const arrived = new Set([...newcomers].map(({ value }) => value));
    const evicted = new Map<Item, Line>();
    const claimed = new Set<Item>();
    for (const line of this.lines) {
      const markup = fresh.includes(line) ? line.element.getAttribute('value') : null;
      const written =
        (this.#holdingWrites ? undefined : line.element.takeWritten()) ??
        (markup === null ? undefined : { values: splitList(markup) });
      const wanted = written?.values ?? this.#wanted.get(line);
      if (!wanted || (!written && !wanted.some((value) => arrived.has(value)))) continue;
      this.#wanted.set(line, wanted);
      const order = this.#orders.get(line)!;
      const named = new Set(
        match(
          wanted,
          [...new Set([...order, ...items])].filter((item) => !claimed.has(item)),
        ),
      );
      const others = order.filter((item) => !named.has(item));
      this.#keep((item) => !named.has(item));
      const known = written?.known && new Set(written.known);
      const stays = (item: Item) => !written || (!!known && !known.has(item.value));
      this.#orders.set(line, [...named, ...others.filter(stays)]);
      for (const item of named) claimed.add(item);
      for (const item of others) if (!stays(item)) evicted.set(item, line);
    }

    // What a line gave up and no other took goes back to its own line, or if that was it, falls.
    for (const [item, line] of evicted) this.fallen.set(item, line);
    for (const line of evicted.size ? this.lines : []) {
      const children = items.filter((item) => this.#homes.get(item) === line);
      const returning = children.filter(
        (item) => !claimed.has(item) && (evicted.get(item) ?? line) !== line,
      );
      this.#admit(line, children, new Set(returning));
    }
  }
}

/** For each value, the first item with it that an earlier value has not used. */
function match(values: string[], items: Item[]): Item[] {
  const byValue = new Map(values.map((value): [string, Item[]] => [value, []]));
  for (const item of items.toReversed()) byValue.get(item.value)?.push(item);
  return values.flatMap((value) => byValue.get(value)!.pop() ?? []);
}
