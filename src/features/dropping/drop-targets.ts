import { BorrowedAttributes } from '../../dom/borrowed-attributes.js';
import { claim } from '../../dom/copies.js';
import { DROP_TARGET } from '../../dom/drop-targets.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { STATE_ATTRIBUTE, stateKeepers } from '../../dom/shadow.js';
import { rootsAround } from '../../dom/tree.js';
import type { Load } from '../../drag/load.js';
import { reachFrom } from '../../drag/reach.js';

/** One that holds the list would be under the whole of every drag. */
const takes = (target: HTMLElement, load: Load): boolean =>
  load.suits(target) && !load.contains(target) && !target.contains(load.fromList);

/** Those that would take the load now. */
export const dropTargetsFor = (load: Load, panel: Element): HTMLElement[] =>
  rootsAround(panel)
    .flatMap((root) => [...root.querySelectorAll<HTMLElement>(DROP_TARGET)])
    .filter((each) => takes(each, load))
    .filter(reachFrom(panel));

/** The nearest around an element that would take it. */
export const dropTargetAround = (element: Element, load: Load): HTMLElement | undefined =>
  ([...flatAncestry(element)] as HTMLElement[]).find(
    (each) => each.matches(DROP_TARGET) && takes(each, load),
  );

/** Shows drop targets as `available` and `over`. */
export class TargetStates {
  readonly #shown = new Map<HTMLElement, { isOver: boolean; attributes: BorrowedAttributes }>();

  /** With nothing, takes all that it has written away. */
  show(available: HTMLElement[] = [], over?: HTMLElement): void {
    const wanted = new Set(over ? [...available, over] : available);
    for (const target of this.#shown.keys())
      if (!wanted.has(target)) this.#set(target, false, false);
    for (const target of wanted)
      if (this.#shown.get(target)?.isOver !== (target === over))
        this.#set(target, true, target === over);
  }

  #set(target: HTMLElement, available: boolean, over: boolean): void {
    const attributes = this.#shown.get(target)?.attributes ?? new BorrowedAttributes(target);
    if (available) this.#shown.set(target, { isOver: over, attributes });
    else this.#shown.delete(target);
    // A target may itself be an item, which has other states in the same attribute.
    const keeper = stateKeepers.get(target);
    if (keeper?.scene) return keeper.setStates({ available, over });
    claim(target);
    attributes.set(STATE_ATTRIBUTE, over ? 'available over' : available ? 'available' : null);
  }
}
