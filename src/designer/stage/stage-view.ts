// The scrolling viewport around the stage and its overlay. It draws frames only while the scene moves.
import { render } from 'lit';
import { GRID, type Editor } from '../editor.js';
import type { Part } from '../source/source.js';
import type { End } from '../tools.js';

import { ForceArrows, velocityArrows } from './arrows.js';
import { minus, type Box, type Point } from './geometry.js';
import { overlay } from './overlay.js';
import { shapesOf, type Shape } from './shapes.js';
import { Stage } from './stage.js';

/** px kept clear around the sheet. */
const MARGIN = 20;

/** What a gesture shows before it is an edit. */
export interface GesturePreview {
  hovered?: Part;
  /** Where a tool would put something. */
  cursor?: Point;
  /** The first end of what is being joined. */
  from?: End;
  marquee?: Box;
}

export class StageView {
  readonly viewport = document.createElement('div');
  readonly stage: Stage;
  readonly editor: Editor;
  preview: GesturePreview = {};
  readonly #frame = document.createElement('div');
  readonly #overlay = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #forces = new ForceArrows();
  readonly #onChange: () => void;
  #isFrameRequested = false;
  #status = '';
  #sizes?: ResizeObserver;
  #centredOn: unknown[] = [];

  /** @param onChange Called when something that the views show of the stage has changed. */
  constructor(editor: Editor, onChange: () => void) {
    this.editor = editor;
    this.#onChange = onChange;
    this.stage = new Stage(editor, () => this.redraw());
    Object.assign(this.viewport, {
      className: 'viewport',
      tabIndex: 0,
      role: 'application',
      ariaLabel: 'Stage',
    });
    this.viewport.setAttribute('aria-describedby', 'stage-keys');
    this.#frame.className = 'frame';
    this.#overlay.classList.add('overlay');
    this.#overlay.ariaHidden = 'true';
    this.#frame.append(this.stage.sheet, this.#overlay);
    this.viewport.append(this.#frame);
  }

  get shapes(): Shape[] {
    return shapesOf(this.editor, this.stage);
  }

  /** Rounds to the grid if snapping is on, and otherwise to a whole px. */
  snap({ x, y }: Point, free = false): Point {
    const pitch = this.editor.snaps && !free ? GRID : 1;
    return { x: Math.round(x / pitch) * pitch, y: Math.round(y / pitch) * pitch };
  }

  show(preview: GesturePreview): void {
    this.preview = preview;
    this.redraw();
  }

  /** Brings the stage up to the editor's state. */
  sync(): void {
    if (!this.viewport.isConnected) return;
    this.#sizes ??= new ResizeObserver(() => this.redraw());
    for (const box of [this.viewport, this.stage.sheet]) this.#sizes.observe(box);
    this.stage.sync();
    this.#layOut();
    this.redraw();
  }

  redraw(): void {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame(() => {
      this.#isFrameRequested = false;
      if (this.viewport.isConnected) this.#draw();
    });
  }

  #layOut(): void {
    const { stage, viewport, editor } = this;
    const { sheet } = stage;
    stage.fit(viewport.offsetWidth - 2 * MARGIN, viewport.offsetHeight - 2 * MARGIN);
    this.#frame.style.width = `${sheet.offsetWidth * stage.scale}px`;
    this.#frame.style.height = `${sheet.offsetHeight * stage.scale}px`;
    sheet.inert = !stage.playing || !!editor.tool;
    sheet.classList.toggle('gridded', editor.snaps);
    viewport.classList.toggle('armed', !!editor.tool);
  }

  /** Centres the panel when it or its place in the page changes, and else leaves scrolling alone. */
  #scrollToPanel(): void {
    const { viewport, stage } = this;
    const { panel, scale, isScaleLocked } = stage;
    const state = [panel, panel?.offsetTop, scale];
    if (!panel || isScaleLocked || state.every((each, i) => each === this.#centredOn[i])) return;
    this.#centredOn = state;
    const [inner, outer] = [panel, viewport].map((each) => each.getBoundingClientRect());
    viewport.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
  }

  #draw(): void {
    const { stage, editor } = this;
    const { panel } = stage;
    this.#layOut();
    this.#scrollToPanel();
    const arrows = [
      ...(panel && editor.showsForces ? this.#forces.of(panel) : []),
      ...(panel && editor.showsVelocity ? velocityArrows(panel) : []),
    ];
    const offset = minus(stage.origin, this.#frame.getBoundingClientRect());
    render(overlay(this, offset, arrows), this.#overlay);
    if (panel && !panel.paused && !panel.atRest) this.redraw();

    const status = [
      stage.playing,
      !panel?.time,
      stage.scale,
      stage.problems.count,
      !this.preview.from,
    ].join();
    if (status !== this.#status) this.#onChange();
    this.#status = status;
  }
}
