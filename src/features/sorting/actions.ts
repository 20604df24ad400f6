import { flowsAcross } from '../../dom/flow.js';
import { phrase } from '../../dom/messages.js';
import { ActionBar, cornerInWindow, createButton } from '../../drag/action-bar.js';
import { Load } from '../../drag/load.js';
import type { Target } from '../../drag/operation.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { Lists, type Place } from './lists.js';

/** A click on an item of a list shows buttons that move it within that, and to wherever else it can go. */
export class SortActions extends ActionBar {
  protected cornerFor = cornerInWindow;
  readonly #move: (item: Item, place: Place) => void;

  constructor(scene: Scene, move: (item: Item, place: Place) => void) {
    super(scene, true);
    this.#move = move;
  }

  /** A tree has a list for each row, so only the steps in and out are offered. The arrows do the rest. */
  protected override targetsFor(load: Load): Target[] {
    const targets = super.targetsFor(load);
    const lists = new Lists(this.scene);
    const { fromList, lead } = load;
    if (!lists.isTree(lists.peersOf(fromList))) return targets;
    const siblings = lists.itemsIn(fromList);
    const index = siblings.indexOf(lead.item);
    const parent = lists.ownerOf(fromList);
    return targets.filter(({ element, isList }) => {
      const owner = isList && lists.ownerOf(element);
      const isBeside = owner === siblings[index - 1] || owner === siblings[index + 1];
      return !owner || isBeside || (parent && element === lists.listOf(parent));
    });
  }

  protected buttonsFor(item: Item): HTMLButtonElement[] | undefined {
    const { scene } = this;
    const { sortable, loose, lists: selector, scope, actions } = scene.panel;
    const isWanted = actions === 'always' || (sortable && (selector ?? scope));
    const lists = isWanted && !loose ? new Lists(scene) : undefined;
    const list = lists?.placeOf(item)?.list;
    if (!lists || !list) return undefined;
    const load = new Load(item);
    load.fromList = list;
    const open = lists.openIndices(list, load);
    if (!open.length) return [];

    const index = lists
      .itemsIn(list)
      .filter((each) => each === item || !load.has(each))
      .indexOf(item);
    const isRightToLeft = list.matches(':dir(rtl)');
    const arrows = flowsAcross(list, item.element) ? (isRightToLeft ? '→←' : '←→') : '↑↓';
    return [open.findLast((i) => i < index), open.find((i) => i > index)].map((to, i) => {
      const button = createButton(
        arrows[i],
        () => this.#move(item, { list, index: to! }),
        'action',
      );
      const words = { label: load.label, list: lists.nameOf(list) };
      button.ariaLabel = phrase(scene.panel, i ? 'moveLater' : 'moveEarlier', words);
      button.disabled = to === undefined;
      return button;
    });
  }
}
