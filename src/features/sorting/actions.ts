import { flowsAcross } from '../../dom/flow.js';
import { phrase, type Announcement } from '../../dom/messages.js';
import type { Size } from '../../dom/lengths.js';
import { clamp, type Vector } from '../../engine/plugin-api.js';
import { ActionBar, ACTION_SPACE, createButton } from '../../scene/action-bar.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { Lists, type Place } from './lists.js';

/** With `lists`, a click on an item shows buttons that move it within its list and to the others. */
export class SortActions extends ActionBar {
  readonly #move: (item: Item, place: Place) => void;

  constructor(scene: Scene, move: (item: Item, place: Place) => void) {
    super(scene);
    this.#move = move;
    // In the top layer, since a panel of lists is not positioned, and its columns clip.
    this.bar.popover = 'manual';
  }

  protected buttonsFor(item: Item): HTMLButtonElement[] | undefined {
    const { scene } = this;
    const { sortable, loose, lists: selector } = scene.panel;
    const lists = sortable && selector && !loose ? new Lists(scene) : undefined;
    const place = lists?.placeOf(item);
    if (!lists || !place) return undefined;
    const { list, index } = place;
    const words = (message: Announcement, about = list) =>
      phrase(scene, message, { label: item.label, list: lists.nameOf(about) });

    const open = lists.openIndices(list, item);
    const isRightToLeft = list.matches(':dir(rtl)');
    const arrows = flowsAcross(list, item.element) ? (isRightToLeft ? '→←' : '←→') : '↑↓';
    const [earlier, later] = [open.findLast((i) => i < index), open.find((i) => i > index)].map(
      (to, i) => {
        const button = createButton(
          arrows[i],
          () => this.#move(item, { list, index: to! }),
          'action',
        );
        button.ariaLabel = words(i ? 'moveLater' : 'moveEarlier');
        button.disabled = to === undefined;
        return button;
      },
    );
    const transfers = lists.destinationsOf(item).flatMap((to) => {
      const transfer = (): void => {
        this.close();
        this.#move(item, { list: to, index: lists.openIndices(to, item).at(-1)! });
      };
      return to === list ? [] : createButton(words('moveToList', to), transfer, 'action');
    });
    return [earlier, ...transfers, later];
  }

  protected cornerFor({ element }: Item, { width, height }: Size): Vector {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { clientWidth } = document.documentElement;
    const fitsBelow = bottom + ACTION_SPACE + height <= innerHeight;
    return {
      x: clamp((left + right - width) / 2, 0, clientWidth - width),
      y: fitsBelow ? bottom + ACTION_SPACE : Math.max(0, top - ACTION_SPACE - height),
    };
  }
}
