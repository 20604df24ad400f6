import { addToShadow } from '../../dom/shadow.js';
import type { Space } from '../../dom/space.js';
import { ParticleView, type Emitter } from '../../engine/particles/index.js';
import type { Scene } from '../../scene/scene.js';

/** Scales a particle's `variant` so that its low digits pick a shape, independently of its colour. */
const SHAPE_SCALE = 4096;

const SLOT = 'spring-particles';
/** px between the marks by which `PanelAlignedSlot` measures a transform. */
const SPACING = 1000;

const particle = new ParticleView();

interface Copy {
  /** Our own element around the author's markup, so that we can style it. */
  wrapper: HTMLElement;
  shape: number;
  color?: string;
  size?: number;
}

/** Particles as pooled copies of a template. They are the host's children, so page CSS reaches them. */
export class TemplateRenderer {
  readonly #host: Element;
  readonly #shapes: Node[];
  readonly #container: PanelAlignedSlot;
  /** Those in use by slot, and the others by shape. */
  readonly #shown: (Copy | undefined)[] = [];
  readonly #spare: Copy[][];
  #colors: string[] = [];

  constructor(host: Element, shapes: Node[]) {
    this.#host = host;
    this.#shapes = shapes;
    this.#spare = shapes.map(() => []);
    this.#container = new PanelAlignedSlot(host);
  }

  setColors(colors: string[]): void {
    this.#colors = colors;
  }

  draw(emitter: Emitter, { space, edits }: Scene): void {
    const { pool } = emitter;
    const slots = Math.max(pool.slots, this.#shown.length);
    edits.withoutObserving(() => {
      for (let slot = 0; slot < slots; slot++) {
        if (emitter.read(slot, particle)) this.#pose(this.#copyFor(slot));
        else this.#release(slot);
      }
    });
    this.#shown.length = pool.slots;
    // Last, so that particles with an animation of the author's are styled only once in a frame.
    if (pool.alive) this.#container.align(space);
  }

  remove(): void {
    for (const copy of [this.#shown, ...this.#spare].flat()) copy?.wrapper.remove();
    this.#container.remove();
  }

  #copyFor(slot: number): Copy {
    const shape = Math.floor(((particle.variant * SHAPE_SCALE) % 1) * this.#shapes.length);
    if (this.#shown[slot]?.shape === shape) return this.#shown[slot];
    this.#release(slot);
    const copy = this.#spare[shape].pop() ?? this.#create(shape);
    copy.wrapper.style.display = '';
    // A framework may have cleared the host's children.
    if (!copy.wrapper.parentNode) this.#host.append(copy.wrapper);
    return (this.#shown[slot] = copy);
  }

  #create(shape: number): Copy {
    const wrapper = document.createElement('span');
    wrapper.slot = SLOT;
    wrapper.append(document.importNode(this.#shapes[shape], true));
    return { wrapper, shape };
  }

  #release(slot: number): void {
    const copy = this.#shown[slot];
    if (!copy) return;
    copy.wrapper.style.display = 'none';
    this.#spare[copy.shape].push(copy);
    this.#shown[slot] = undefined;
  }

  #pose(copy: Copy): void {
    const { x, y, size, rotation, opacity, variant } = particle;
    const { style } = copy.wrapper;
    const color = this.#colors[Math.floor(variant * this.#colors.length)];
    if (color !== copy.color) style.color = copy.color = color;
    if (size !== copy.size) style.fontSize = `${(copy.size = size)}px`;
    style.transform = `translate(${x}px, ${y}px) rotate(${rotation}deg)`;
    style.opacity = `${opacity}`;
  }
}

/** Shows some of a host's children in the panel's coordinates, however the host is moved or turned. */
class PanelAlignedSlot {
  readonly #root: HTMLElement;
  readonly #slot = Object.assign(document.createElement('slot'), { name: SLOT });
  readonly #marks = ['0', `${SPACING}px`, `0 ${SPACING}px`].map((translate) => {
    const mark = document.createElement('div');
    mark.style.translate = translate;
    return mark;
  });

  constructor(host: Element) {
    this.#root = addToShadow(host, 'div', 'frame');
    this.#root.inert = true;
    this.#root.ariaHidden = 'true';
    this.#root.append(...this.#marks, this.#slot);
  }

  /**
   * Cancels the transforms between the host and the panel. It measures in each frame, since even a
   * `:hover` may add one.
   */
  align(space: Space): void {
    space.locate();
    const [origin, across, down] = this.#marks.map((mark) => {
      const { x, y } = mark.getBoundingClientRect();
      return space.fromClient(x, y);
    });
    const axes = [across, down].flatMap(({ x, y }) => [x - origin.x, y - origin.y]);
    const toPanel = new DOMMatrix([...axes.map((length) => length / SPACING), origin.x, origin.y]);
    const undo = toPanel.inverse();
    if (Number.isFinite(undo.a)) this.#slot.style.transform = undo.toString();
  }

  remove(): void {
    this.#root.remove();
  }
}
