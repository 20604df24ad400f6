import { css } from '@lit/reactive-element';
import { borderSizeOf } from '../dom/box.js';
import { claim, LIFTED_ATTRIBUTE } from '../dom/copies.js';
import { boxesBetween, flatAncestry, flatParentOf } from '../dom/flat-tree.js';
import { flowsAcross } from '../dom/flow.js';
import type { Size } from '../dom/lengths.js';
import { outerMarginOf, stylesOutOfFlow, type Styles } from '../dom/out-of-flow.js';
import { adoptStyles } from '../dom/shadow.js';
import { SizeLock } from '../dom/size-lock.js';
import { overrideStyles } from '../dom/style-override.js';
import { minus, type Vector } from '../engine/plugin-api.js';
import type { Actor } from '../scene/actor.js';
import type { Item } from '../scene/item.js';
import type { Scene } from '../scene/scene.js';
import { KeptLook } from './kept-look.js';
import { noteScrolls } from './kept-scrolls.js';

// The first rule undoes the browser's own for a popover, and yields to whatever the author gives the item meanwhile.
const liftStyles = css`
  :host(:state(lifted):popover-open) {
    padding: 0;
    border: none;
    overflow: visible;
    background-color: transparent;
    color: inherit;
  }
  :host(:state(lifted):state(grabbed)) {
    pointer-events: none;
  }
`;

const PLACING = { position: 'fixed', inset: '0 auto auto 0' };

let lifts = 0;

/** How an item took part in the layout before it was lifted out. */
export interface Footprint extends Size {
  isRow: boolean;
  /** Its margins, the columns that it spans, and its collapsed borders. */
  placing: Keyframe;
}

/** The top layer would escape a scale too. Under one, a fixed box is already free of the columns. */
export const isScaled = (panel: HTMLElement): boolean =>
  Math.abs(panel.getBoundingClientRect().width - panel.offsetWidth) > 1;

/**
 * Shows an item in the top layer, where no column clips or covers it and it adds no scrollbar. It stays
 * where it is in the DOM, and so keeps its styles, its focus and its framework's state.
 */
export class TopLayerItem {
  /** False where it is only `position: fixed`, and so goes with any box around it that is moved. */
  isPopover = false;
  /** The px of an empty row, with its spacing, that Firefox and WebKit leave where a table's row was lifted. */
  emptyRow = 0;
  /** Where the layout had it, from the centre of the item beside it. */
  origin?: { neighbour: Actor; offset: Vector };
  readonly #scene: Scene;
  /** It keeps this until it has landed, unless its content is edited. */
  #size: Size;
  readonly #isResizable: boolean;
  #isEdited = false;
  #raised?: { item: Item; parent?: Element; footprint: Footprint; lower: () => void };

  /** @param isResizable Whether it keeps its margins, and later overrides can change those and its size. */
  constructor({ box, element }: Item, scene: Scene, isResizable = false) {
    this.#isResizable = isResizable;
    const { width, height } = box ?? borderSizeOf(element);
    this.#size = { width, height };
    this.#scene = scene;
  }

  /**
   * Call it in each pass: a framework may have moved the element, which closes a popover, or replaced it.
   * @param makeRoom Called before it leaves the flow. A list that was shorter for even one layout would lose some of its scroll.
   */
  raise(item: Item, makeRoom: (footprint: Footprint) => void): void {
    const { element, host } = item;
    const raised = this.#raised;
    const parent = flatParentOf(element)!;
    const isOpen = !this.isPopover || element.matches(':popover-open');
    if (item === raised?.item && parent === raised.parent && isOpen && !this.#isEdited)
      return makeRoom(raised.footprint);

    const { panel, members } = this.#scene;
    // Firefox lays a list out without its gap for a moment, when a child of it changes its kind of box.
    const restoreScrolls = noteScrolls(boxesBetween(element, panel));
    this.lower();
    if (this.#isEdited) this.#size = borderSizeOf(element);
    this.#isEdited = false;
    const neighbour = members.actorOf(
      element.previousElementSibling ?? element.nextElementSibling!,
    );
    this.origin = neighbour?.box && {
      neighbour,
      offset: minus(item.layout.measure().centre, neighbour.layout.measure().centre),
    };
    claim(element);
    adoptStyles(element, liftStyles);
    host.setState('lifted', true);
    members.sizes.animated.add(element);
    const isPopover = !isScaled(panel) && canBePopover(element);
    const mark = `${isPopover ? 'popover' : 'fixed'}-${++lifts}`;
    element.setAttribute(LIFTED_ATTRIBUTE, mark);
    const look = new KeptLook(element, `[${LIFTED_ATTRIBUTE}=${mark}]`);
    const isAcross = flowsAcross(parent, element);
    const sizes = new SizeLock(element, panel, (box) => box !== element);
    const styles = stylesOutOfFlow(element, this.#size, element.getBoundingClientRect());
    const footprint = footprintOf(element, this.#size, isAcross, styles);
    const own = styles.get(element)!;
    const placing = {
      ...(!this.#isResizable && own),
      ...PLACING,
      ...(isPopover && effectsAround(element)),
    };
    styles.delete(element);

    const { offsetTop } = element;
    makeRoom(footprint);
    // First, or the look would keep the tracks of a grid at the size that they have now.
    const restoreSize = overrideStyles(this.#isResizable ? [[element, withoutMargin(own)]] : []);
    look.through(() => isPopover && showQuietly(element), placing);
    const restoreStyles = overrideStyles(styles);
    sizes.measure()();
    const next = element.nextElementSibling as HTMLElement | null;
    this.emptyRow = footprint.isRow && next ? Math.max(0, next.offsetTop - offsetTop) : 0;
    footprint.height -= this.emptyRow;
    if (this.emptyRow) makeRoom(footprint);
    restoreScrolls();
    const lower = (): void => {
      const close = () => isPopover && (element.popover = null);
      look.end(close, () => {
        restoreSize();
        restoreStyles();
        host.setState('lifted', false);
      });
      element.removeAttribute(LIFTED_ATTRIBUTE);
      sizes.release();
      members.sizes.animated.delete(element);
    };
    item.placement.followCarrier();
    this.isPopover = isPopover;
    this.#raised = { item, parent, footprint, lower };
  }

  noteEdit(): void {
    this.#isEdited = true;
  }

  lower(): void {
    this.#raised?.lower();
    this.#raised = undefined;
  }
}

/** Also adds to `styles` what the next item needs in order to be the first, as under `li + li { margin-top }`. */
export function footprintOf(
  element: Element,
  size: Size,
  isAcross: boolean,
  styles?: Styles,
): Footprint {
  const own = getComputedStyle(element);
  const placing: Keyframe = {
    marginTop: `${outerMarginOf(element, 'top')}px`,
    marginRight: own.marginRight,
    marginBottom: `${outerMarginOf(element, 'bottom')}px`,
    marginLeft: own.marginLeft,
    ...(/span|-1/.test(own.gridColumn) && { gridColumn: own.gridColumn }),
    ...(/span/.test(own.gridRow) && { gridRow: own.gridRow }),
  };
  const next = !element.previousElementSibling && element.nextElementSibling;
  const start = !isAcross ? 'marginTop' : own.direction === 'rtl' ? 'marginRight' : 'marginLeft';
  const between = next && next.localName === element.localName && getComputedStyle(next)[start];
  if (between && between !== own[start]) {
    styles?.set(next, { [start]: own[start] });
    placing[start] = between;
  }
  const isRow = /^table-row/.test(own.display);
  if (isRow && own.borderCollapse === 'collapse') {
    // The table draws collapsed borders, and would leave out those of the gap.
    const { borderWidth, borderStyle, borderColor } =
      own.borderStyle === 'none' ? getComputedStyle(element.firstElementChild ?? element) : own;
    Object.assign(placing, { borderWidth, borderStyle, borderColor });
  }
  return { ...size, isRow, placing };
}

const withoutMargin = (styles: Keyframe): Keyframe =>
  Object.fromEntries(Object.entries(styles).filter(([name]) => name !== 'margin'));

/** The opacity and the filters of the boxes around it, which do not reach the top layer. */
function effectsAround(element: Element): Keyframe {
  const [own, ...around] = [...flatAncestry(element)].map((box) => getComputedStyle(box));
  const opacity = around.reduce((product, style) => product * +style.opacity, 1);
  const filters = (styles: CSSStyleDeclaration[]) =>
    styles.flatMap(({ filter }) => (filter === 'none' ? [] : filter)).join(' ');
  return {
    ...(opacity < 1 && { opacity: opacity * +own.opacity }),
    ...(filters(around) && { filter: filters([own, ...around]) }),
  };
}

/** A control that the browser draws would lose that look to the first rule that gave it its border back. */
const canBePopover = (element: Element): boolean =>
  element instanceof HTMLElement &&
  !element.popover &&
  !(element.matches('button,input,select') && /set/.test(getComputedStyle(element).borderStyle));

function showQuietly(element: HTMLElement): void {
  // A popover gives focus to an `autofocus` field in it, unless that is inert.
  const shields = !element.inert && element.matches('[autofocus], :has([autofocus])');
  element.popover = 'manual';
  if (shields) element.inert = true;
  muteToggles(element);
  element.showPopover();
  if (shields) element.inert = false;
}

const muted = new WeakSet<Element>();

/** The author's listeners would take a popover's events for the item's own, as of a `<details>`. They come in later tasks. */
function muteToggles(element: HTMLElement): void {
  if (muted.has(element)) return;
  muted.add(element);
  let wasOpen = element.hasAttribute('open');
  const stop = (event: Event): void => {
    const isOurs = !element.popover || element.hasAttribute(LIFTED_ATTRIBUTE);
    if (event.target !== element || !isOurs) return;
    if (element.hasAttribute('open') === wasOpen) event.stopImmediatePropagation();
    else if (event.type === 'toggle') wasOpen = !wasOpen;
  };
  for (const type of ['beforetoggle', 'toggle']) element.addEventListener(type, stop, true);
}
