import { phrase } from '../../dom/messages.js';
import { addToShadow } from '../../dom/shadow.js';
import { ZERO, type Vector } from '../../engine/plugin-api.js';
import { DragSession, type DragBehavior, type Draggable } from '../../input/drag-session.js';
import { beginGesture } from '../../input/gesture.js';
import { createButton } from '../../drag/action-bar.js';
import type { Line } from './line.js';
import type LineGroup from './index.js';

/** px of strip above the line, and from each end to its button. */
const MARGIN = 22;
/** px that a press may move and still be a click, which hangs the chosen item here. */
const CLICK_SLOP = 8;
/** The part of the span by which a button runs the line. */
const PAGE = 0.7;

/** The strip behind a line: drag it or use its buttons to run a long line, click it to hang there. */
export class ScrollStrip {
  readonly #group: LineGroup;
  readonly #line: Line;
  readonly #strip: HTMLElement;
  readonly #runners: HTMLButtonElement[];
  readonly #listening = new AbortController();
  #top = 0;
  #bottom = 0;

  constructor(group: LineGroup, line: Line) {
    const { panel } = group.scene;
    const { scroller } = line;
    this.#group = group;
    this.#line = line;
    this.#strip = addToShadow(panel, 'div', 'track');
    this.#strip.onpointerdown = (event) => this.#onPress(event);
    this.#strip.onclick = (event) => group.actions.hangAt(line, this.#locate(event));
    this.#runners = [-1, 1].map((way) => {
      const runner = createButton(
        '',
        () => scroller.glideTo(scroller.goal + way * PAGE * line.chord.length),
        'runner',
      );
      runner.className = 'runner';
      return panel.shadowRoot!.appendChild(runner);
    });
    // Only sideways, and passively: the page scrolls as it always does.
    const onWheel = (event: WheelEvent): void => {
      if (!scroller.range || Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
      const { y } = this.#locate(event);
      if (y > this.#top && y < this.#bottom)
        scroller.dragBy(-event.deltaX * line.chord.direction.x);
    };
    panel.addEventListener('wheel', onWheel, { passive: true, signal: this.#listening.signal });
  }

  update(): void {
    const { chord, scroller, hanging, label } = this.#line;
    const { scene, actions } = this.#group;
    const [start, end] = [chord.start, chord.pointAt(chord.length)];
    const { chosen } = actions;
    const open = actions.mayHangOn(this.#line);
    const tallest = hanging.reduce(
      (most, { box }) => Math.max(most, box?.height ?? 0),
      chosen?.box?.height ?? 0,
    );
    this.#top = Math.min(start.y, end.y) - MARGIN;
    this.#bottom = Math.max(start.y, end.y) + this.#line.sag + tallest;
    this.#strip.hidden = !scroller.range && !open;
    this.#strip.classList.toggle('open', open);
    Object.assign(this.#strip.style, {
      left: `${Math.min(start.x, end.x) + 4}px`,
      top: `${this.#top}px`,
      width: `${Math.abs(end.x - start.x) - 8}px`,
      height: `${this.#bottom - this.#top}px`,
    });

    this.#runners.forEach((runner, side) => {
      const { x, y } = chord.pointAt(side ? chord.length - MARGIN : MARGIN);
      runner.hidden = Math.abs(scroller.goal - side * scroller.range) < 1;
      runner.ariaLabel = phrase(scene.panel, side ? 'showLater' : 'showEarlier', { line: label });
      runner.textContent = side === +(chord.direction.x >= 0) ? '›' : '‹';
      Object.assign(runner.style, { left: `${x}px`, top: `${y}px` });
    });
  }

  remove(): void {
    this.#listening.abort();
    for (const element of [this.#strip, ...this.#runners]) element.remove();
  }

  #locate({ clientX, clientY }: MouseEvent): Vector {
    const { space } = this.#group.scene;
    space.locate();
    return space.fromClient(clientX, clientY);
  }

  #onPress(press: PointerEvent): void {
    const { chord, scroller } = this.#line;
    const { scene, actions } = this.#group;
    if (!scroller.range) return;
    const { direction } = chord;
    const axis = Math.abs(direction.x) >= Math.abs(direction.y) ? 'x' : 'y';
    let scrolled = 0;
    const scroll: DragBehavior = {
      start: () => scroller.dragBy(0),
      move: ({ offset }) => {
        const along = offset[axis] / direction[axis];
        if (Math.abs(along) > CLICK_SLOP) actions.close();
        scroller.dragBy(along - scrolled);
        scrolled = along;
      },
      end: (_, { velocity = ZERO }) => scroller.flick(velocity[axis] / direction[axis]),
    };
    const strip: Draggable = {
      element: this.#strip,
      grab: axis,
      position: ZERO,
      // A press stops a line that is still gliding.
      flying: scroller.offset !== scroller.goal,
      take: (point) => new DragSession<unknown>(strip, point, () => [scroll]).start(),
    };
    beginGesture(press, strip, scene.panel, scene.space, this.#listening.signal);
  }
}
