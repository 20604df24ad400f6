import { emit } from '../../dom/emit.js';
import type { Size } from '../../dom/lengths.js';
import { phrase, type Announcement } from '../../dom/messages.js';
import { clamp, type Vector } from '../../engine/plugin-api.js';
import { ACTION_SPACE, ActionBar, createButton } from '../../drag/action-bar.js';
import type { Load } from '../../drag/load.js';
import type { Target } from '../../drag/operation.js';
import type { Item } from '../../scene/item.js';
import type LineGroup from './index.js';
import type { Place } from './line-order.js';
import { lineOf, type Line } from './line.js';

/** The buttons that a click on an item of a line shows. */
export class LineActions extends ActionBar {
  readonly #group: LineGroup;

  constructor(group: LineGroup) {
    super(group.scene);
    this.#group = group;
  }

  mayHangOn(line: Line): boolean {
    return line.open && !!this.chosen && !!lineOf(this.chosen)?.dropTargets.includes(line);
  }

  /** For a click on a line's strip. */
  hangAt(line: Line, point: Vector): void {
    if (this.mayHangOn(line)) this.#transfer({ line, index: line.indexAt(point, this.chosen!) });
    else this.close();
  }

  override close(): void {
    if (!this.chosen) return;
    super.close();
    this.#showStrips();
  }

  override update(): void {
    if (this.chosen && lineOf(this.chosen)?.disabled) this.close();
    else super.update();
  }

  protected override choose(item: Item): void {
    super.choose(item);
    if (!this.chosen) return;
    this.#showStrips();
    const line = lineOf(item);
    line?.reveal(line.hanging.indexOf(item));
  }

  /** Those for lines are its own, since they move an item with no grab and release. */
  protected override targetsFor(load: Load): Target[] {
    return super.targetsFor(load).filter(({ isList }) => !isList);
  }

  protected cornerFor({ position: { x, y }, box }: Item, { width, height }: Size): Vector {
    const { space } = this.scene;
    const reach = box!.height / 2 + ACTION_SPACE;
    const fitsBelow = y + reach + height <= space.height;
    return {
      x: clamp(x - width / 2, 0, space.width - width),
      y: fitsBelow ? y + reach : Math.max(0, y - reach - height - ACTION_SPACE),
    };
  }

  protected buttonsFor(item: Item): HTMLButtonElement[] | undefined {
    const { scene, order } = this.#group;
    const line = lineOf(item) ?? order.fallen.get(item);
    if (!line?.strung) return undefined;
    const words = (message: Announcement, about = line) =>
      phrase(scene.panel, message, { label: item.label, line: about.label });
    const index = line.hanging.indexOf(item);
    const stepButton = (arrow: string, way: number): HTMLButtonElement => {
      const step = line.chord.stepFor(way);
      const move = (): void => {
        this.#group.drop(item, { line, index: index + step });
        this.refresh();
      };
      const button = createButton(arrow, move, 'action');
      button.ariaLabel = words(step < 0 ? 'moveEarlier' : 'moveLater');
      button.disabled = !line.hanging[index + step];
      return button;
    };
    const destinations = (lineOf(item) ? line.dropTargets : [line]).filter(({ open }) => open);
    const buttons = destinations.map((to) =>
      createButton(
        words('moveTo', to),
        () => this.#transfer({ line: to, index: to.hanging.length }),
        'action',
      ),
    );
    if (!buttons.length && line.element.pickDistance !== undefined) {
      buttons.push(createButton(words('takeOff'), () => this.#transfer(null), 'action'));
    }
    return lineOf(item) ? [stepButton('←', -1), ...buttons, stepButton('→', 1)] : buttons;
  }

  #transfer(place: Place | null): void {
    const item = this.chosen!;
    const from = lineOf(item)?.element;
    this.close();
    if (from) {
      this.#group.preview(item, null);
      emit(item.element, 'spring-pick', { from });
    }
    this.#group.drop(item, place);
  }

  #showStrips(): void {
    for (const line of this.#group.order.lines) this.#group.show(line);
  }
}
