// A pointer on the stage. While the scene is paused it arranges; while it plays, it pulls.
import type { SpringItem } from '../../entries/index.js';
import { editCard } from '../commands.js';
import type { Scene } from '../editor.js';
import { isConnector } from '../source/references.js';
import { hasBody, type Part } from '../source/source.js';
import { isLine, join, CONNECT_TOOLS, type End, type Tool } from '../tools.js';
import { dragPointOf, isMovable, lineAround, move, placeFor, put, resize } from './arrange.js';
import type { StageView } from './stage-view.js';
import { followAnchors } from './follow.js';
import {
  boundsOf,
  clamp,
  distance,
  distanceToBox,
  minus,
  plus,
  pointOn,
  rotated,
  times,
} from './geometry.js';
import type { Point } from './geometry.js';
import { endOn, shapeAt, type Shape } from './shapes.js';

/** Screen px that a press may wander and still be a click. */
export const CLICK_TOLERANCE = 4;

/** Screen px within which a link's end snaps to the middle or the edge of a box. */
const PIVOT_SNAP = 7;

interface Gesture {
  move?(point: Point, event: PointerEvent): void;
  end?(point: Point, event: PointerEvent, moved: boolean): void;
}

export class StagePointer {
  readonly #view: StageView;
  #gesture?: Gesture;
  /** The scene that the gesture began in. */
  #scene?: Scene;
  #start: Point = { x: 0, y: 0 };
  #moved = false;

  constructor(view: StageView) {
    this.#view = view;
    const { viewport } = view;
    viewport.addEventListener('pointerdown', (event) => this.#down(event), true);
    viewport.addEventListener('pointermove', (event) => this.move(event));
    viewport.addEventListener('pointerup', (event) => this.#up(event));
    viewport.addEventListener('dblclick', (event) => editCard(view, this.itemAt(event)));
    viewport.addEventListener('pointercancel', () => this.cancel());
    viewport.addEventListener('pointerleave', () => view.show({ from: view.preview.from }));
  }

  /** Takes back what the gesture under way has done, and tells whether there was one. */
  cancel(): boolean {
    const gesture = this.#gesture;
    if (!gesture) return false;
    this.#view.editor.cancelGroup(gesture);
    this.#finish();
    return true;
  }

  move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    this.#endIfSwitched();
    const view = this.#view;
    const point = this.#pointOf(event);
    if (this.#gesture) {
      this.#moved ||= distance(point, this.#start) * view.stage.scale > CLICK_TOLERANCE;
      if (this.#moved) this.#gesture.move?.(point, event);
    } else if (view.editor.tool)
      this.#previewTool(view.editor.tool, point, event, view.preview.from);
    else view.show({ hovered: view.stage.playing ? undefined : this.#shapeAt(point)?.part });
  }

  itemAt(event: MouseEvent): Part | undefined {
    const { shapes, stage } = this.#view;
    const items = shapes.filter(({ part }) => part.tag === 'spring-item');
    return shapeAt(
      items.map((shape) => ({ ...shape, paths: [] })),
      this.#pointOf(event),
      stage.scale,
    )?.part;
  }

  /** Uses a tool at the pointer, if that is over the sheet. */
  drop(tool: Tool, event: PointerEvent): void {
    const view = this.#view;
    const { editor, stage, shapes } = view;
    const point = this.#pointOf(event);
    if (editor.panel && distance(point, this.#clamp(point)) * stage.scale < 24)
      editor.edit((rewrite) =>
        put(
          rewrite,
          shapes,
          editor.panel!,
          tool,
          this.#clamp(view.snap(point, event.altKey)),
          stage.panelSize,
        ),
      );
    editor.set({ tool: event.shiftKey ? tool : undefined });
    view.show({});
  }

  #down(event: PointerEvent): void {
    const { editor, viewport, stage } = this.#view;
    const isScrollbar =
      event.target === viewport &&
      (event.offsetX >= viewport.clientWidth || event.offsetY >= viewport.clientHeight);
    if (event.button || !event.isPrimary || !editor.panel || isScrollbar) return;
    // A field that is being typed in makes its edit first.
    viewport.focus({ preventScroll: true });
    this.#start = this.#pointOf(event);
    this.#gesture = this.#gestureFor(event, this.#start);
    if (!this.#gesture) return;
    this.#scene = editor.scene;
    event.stopPropagation();
    viewport.setPointerCapture(event.pointerId);
    stage.isScaleLocked = true;
    this.#moved = false;
  }

  #up(event: PointerEvent): void {
    this.#endIfSwitched();
    if (!event.isPrimary || !this.#gesture) return;
    this.#gesture.end?.(this.#pointOf(event), event, this.#moved);
    this.#finish();
    // The press may have focused a playing anchor, which would then take the keys.
    this.#view.viewport.focus({ preventScroll: true });
  }

  /** A drag edits the markup that it began on, which it would write over another scene's. */
  #endIfSwitched(): void {
    if (this.#gesture && this.#scene !== this.#view.editor.scene) this.#finish();
  }

  #finish(): void {
    const view = this.#view;
    this.#gesture = undefined;
    view.stage.isScaleLocked = false;
    view.show({ from: view.editor.tool && !this.#moved ? view.preview.from : undefined });
  }

  #gestureFor(event: PointerEvent, point: Point): Gesture | undefined {
    const { editor, stage } = this.#view;
    const { tool, selection } = editor;
    const handle = (event.target as Element).closest<SVGElement>('[data-handle]')?.dataset.handle;
    if (tool?.joins) return this.#joining(tool, this.#endAt(tool, point, event));
    if (tool)
      return {
        move: (to, move) => this.#previewTool(tool, to, move),
        end: (_, up) => this.drop(tool, up),
      };
    if (handle === 'join')
      return this.#joining(CONNECT_TOOLS[0], endOn(this.#view.shapes, selection[0]));
    if (handle) return this.#resizing(selection[0], handle.split(' ').map(Number));

    const shape = this.#shapeAt(point);
    if (!shape) {
      if (!event.shiftKey) editor.set({ selection: [] });
      return stage.playing ? undefined : this.#marqueeSelecting();
    }
    const { part } = shape;
    if (event.shiftKey || event.ctrlKey || event.metaKey) {
      editor.toggleSelected(part);
      return {};
    }
    if (!selection.includes(part)) editor.set({ selection: [part] });
    // The designer moves anchors itself, so that where they are left is in the markup.
    const takesPresses = !shape.isInvisible && shape.box && part.tag !== 'spring-anchor';
    return stage.playing && takesPresses ? undefined : this.#moving(shape);
  }

  #moving(shape: Shape): Gesture {
    const view = this.#view;
    const { editor, shapes, stage } = view;
    const { version } = editor;
    const gesture: Gesture = {
      move: (point, event) => {
        if (!isMovable(shape.part)) return;
        const dragPoint = dragPointOf(shape);
        const to = this.#clamp(view.snap(plus(dragPoint, minus(point, this.#start)), event.altKey));
        const by = minus(to, dragPoint);
        editor.edit(
          (rewrite) => {
            move(rewrite, shapes, by, stage.panelSize, true);
            stage.keepsRunning = stage.playing && followAnchors(rewrite, stage, shapes, by);
          },
          gesture,
          version,
        );
      },
      end: (_, __, moved) => moved || editor.set({ selection: [shape.part] }),
    };
    return gesture;
  }

  #resizing(part: Part, [sideX, sideY]: number[]): Gesture {
    const view = this.#view;
    const { editor, stage } = view;
    const { panelSize } = stage;
    const { version } = editor;
    const element = stage.elementOf(part)!;
    const { offsetWidth: width, offsetHeight: height, rotation = 0 } = element as SpringItem;
    // Before the scene begins, the opposite corner stays where it is.
    const centre = stage.panel!.time ? undefined : stage.startOf(part);
    const gesture: Gesture = {
      move: (point, event) => {
        const pull = rotated(minus(point, this.#start), -rotation);
        const size = view.snap(
          { x: width + sideX * pull.x, y: height + sideY * pull.y },
          event.altKey,
        );
        if (event.shiftKey) size.y = (size.x * height) / width;
        const growth = {
          x: sideX * (Math.max(0, size.x) - width),
          y: sideY * (Math.max(0, size.y) - height),
        };
        editor.edit(
          (rewrite) => {
            if (centre)
              rewrite.set(
                part,
                placeFor(part, plus(centre, times(rotated(growth, rotation), 0.5)), panelSize),
              );
            resize(rewrite, part, { width: size.x, height: size.y });
          },
          gesture,
          version,
        );
      },
    };
    return gesture;
  }

  #marqueeSelecting(): Gesture {
    const view = this.#view;
    const { editor, shapes } = view;
    const before = editor.selection;
    return {
      move: (point) => {
        const marquee = boundsOf([this.#start, point]);
        const isInside = (each: Point) => !distanceToBox(each, marquee);
        const caught = shapes.filter(({ part, box, paths }) =>
          box ? isInside(box) : (isConnector(part) || isLine(part)) && paths[0].every(isInside),
        );
        editor.set({ selection: [...new Set([...before, ...caught.map(({ part }) => part)])] });
        view.show({ marquee });
      },
    };
  }

  /** By a drag from end to end, or by a click on each. */
  #joining(tool: Tool, pressed: End): Gesture {
    const view = this.#view;
    const { editor } = view;
    const earlier = view.preview.from;
    const from = earlier ?? pressed;
    return {
      move: (point, event) => this.#previewTool(tool, point, event, from),
      end: (point, event, moved) => {
        const to = this.#endAt(tool, point, event);
        if (!moved && !earlier)
          return isLine(tool) && !from.part ? this.drop(tool, event) : view.show({ from });
        const isSame =
          from.part || to.part ? from.part === to.part : distance(from, to) < 2 * CLICK_TOLERANCE;
        if (!isSame)
          editor.edit((rewrite) =>
            join(rewrite, editor.panel!, tool, from, to, view.stage.panelSize),
          );
        editor.set({ tool: event.shiftKey ? editor.tool : undefined });
        view.show({});
      },
    };
  }

  #previewTool(tool: Tool, point: Point, event: PointerEvent, from?: End): void {
    const end = this.#endAt(tool, point, event);
    this.#view.show({ from, hovered: end.part, cursor: end });
  }

  /** Where a tool would act: on the body under the pointer, or else on the grid. */
  #endAt(tool: Tool, point: Point, { altKey }: PointerEvent): End {
    const { shapes, stage } = this.#view;
    const bodies = shapes
      .filter(({ part }) => hasBody(part))
      .map((shape) => ({ ...shape, paths: [] }));
    const shape = tool.joins && shapeAt(bodies, point, stage.scale);
    if (!shape) return this.#clamp(this.#view.snap(point, altKey));
    const { part, box, isInvisible } = shape as Required<Shape>;
    if (tool.tag !== 'spring-link' || isInvisible) return endOn(shapes, part);

    const local = rotated(minus(point, box), -box.angle);
    const reach = altKey ? 0 : PIVOT_SNAP / stage.scale;
    /** From −1 at one edge to 1 at the other. */
    const along = (offset: number, size: number): number => {
      const stop = [0, -1, 1].find((each) => Math.abs(offset - (each * size) / 2) <= reach);
      return stop ?? (clamp((2 * offset) / size, -1, 1) || 0);
    };
    const [x, y] = [along(local.x, box.width), along(local.y, box.height)];
    const isCentred =
      part.tag !== 'spring-mesh' && !part.attributes.has('pivot') && !lineAround(part);
    const pivot = [x, y].map((share) => `${Math.round(50 + 50 * share)}%`).join(' ');
    return { ...pointOn(box, x, y), part, pivot: isCentred && !x && !y ? undefined : pivot };
  }

  #shapeAt(point: Point): Shape | undefined {
    return shapeAt(this.#view.shapes, point, this.#view.stage.scale);
  }

  /** What is put outside the panel could not be seen. */
  #clamp({ x, y }: Point): Point {
    const { width, height } = this.#view.stage.panelSize;
    return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    return this.#view.stage.fromClient(clientX, clientY);
  }
}
