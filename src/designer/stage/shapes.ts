// The current geometry of each part, for hit testing and the overlay.
import type { ClothesLine, SpringAnchor, SpringItem, SpringLink } from '../../entries/index.js';
import type { SpringMesh } from '../../entries/mesh.js';
import { idsIn } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { hasBody, type Part } from '../source/source.js';
import type { End } from '../tools.js';
import {
  boundsOf,
  distanceToBox,
  distanceToPath,
  minus,
  plus,
  pointOn,
  times,
  rotated,
} from './geometry.js';
import type { Box, Point } from './geometry.js';
import type { Stage } from './stage.js';

export interface Shape {
  part: Part;
  box?: Box;
  /** Whether it has nothing to see, so that the overlay draws a placeholder. */
  isInvisible?: boolean;
  /** Its springs. */
  paths: Point[][];
}

/** Screen px. */
const MARKER_SIZE = 22;
const HIT_TOLERANCE = 7;

const isEmpty = (element: HTMLElement): boolean => !element.offsetWidth || !element.offsetHeight;

function boxOf(element: HTMLElement): Box {
  const { position, rotation = 0 } = element as SpringAnchor & { rotation?: number };
  return { ...position, width: element.offsetWidth, height: element.offsetHeight, angle: rotation };
}

export function shapesOf(editor: Editor, stage: Stage): Shape[] {
  const { source, members } = editor;
  const size = MARKER_SIZE / stage.scale;
  const marker = (point: Point) => ({
    box: { ...point, width: size, height: size, angle: 0 },
    isInvisible: true,
  });
  const end = (part: Part, name: string): HTMLElement | undefined => {
    const found = source.byId(idsIn(part.attributes.get(name))[0]);
    return found && hasBody(found) ? stage.elementOf(found) : undefined;
  };
  let placeless = 0;
  const inCorner = () => marker({ x: size * (1 + 1.3 * placeless++), y: size });

  function joint(part: Part): Partial<Shape> {
    const ends = [end(part, 'from'), end(part, 'to')].flatMap((each) => each ?? []);
    if (!ends.length) return inCorner();
    const boxes = ends.map(boxOf);
    const at = part.attributes.get('at');
    const mount = boxes[ends.findIndex(({ localName }) => localName === 'spring-anchor')];
    const carrier = source.byId(ends.at(-1)!.id)!;
    const start = stage.startOf(carrier);
    const { angle: startAngle = 0 } = ends.at(-1) as { angle?: number };
    // `at` is a start position, so move it with the body at the joint's `to` end.
    const carried = (point: Point, box = boxes.at(-1)!) =>
      start ? plus(box, rotated(minus(point, start), box.angle - startAngle)) : point;
    const point = at
      ? carried(stage.resolve(at))
      : (mount ?? times(plus(boxes[0], boxes.at(-1)!), 0.5));
    // Larger than the usual anchor, so that a press on both selects the anchor.
    const box = { x: point.x, y: point.y, width: size * 0.6, height: size * 0.6, angle: 0 };
    return { box, isInvisible: true, paths: boxes.map((each) => [point, each]) };
  }

  function line(part: Part, element: ClothesLine): Partial<Shape> {
    const [from, to] = ['from', 'to'].map((name, side) => {
      const tied = end(part, name);
      return tied ? boxOf(tied) : stage.resolve(`${side * 100}% ${element.y}`);
    });
    const items = element.items.filter((item) => 'offsetWidth' in item);
    return { paths: [[from, ...items.map((item) => pointOn(boxOf(item), 0, -1)), to]] };
  }

  function outline(part: Part, element: HTMLElement): Partial<Shape> | undefined {
    switch (part.tag) {
      case 'spring-item':
      case 'spring-anchor': {
        if (!element.checkVisibility()) return undefined;
        const paths = (element as Partial<SpringItem>).links?.map(({ points }) => points) ?? [];
        return { paths, ...(isEmpty(element) ? marker(boxOf(element)) : { box: boxOf(element) }) };
      }
      case 'spring-mesh': {
        const { nodes } = element as SpringMesh;
        return nodes.length ? { box: boundsOf(nodes) } : undefined;
      }
      case 'spring-link':
        return { paths: [(element as SpringLink).points] };
      case 'clothes-line':
        return line(part, element as ClothesLine);
      case 'spring-joint':
        return joint(part);
      case 'spring-force':
        return hasPoint(part) ? marker(stage.startOf(part) ?? stage.resolve('center')) : inCorner();
      default: {
        const { x, y, width, height } = element.getBoundingClientRect();
        const box = boundsOf([stage.fromClient(x, y), stage.fromClient(x + width, y + height)]);
        if (!isEmpty(element)) return { box };
        return part.tag === 'spring-emitter' ? marker(stage.startOf(part) ?? box) : undefined;
      }
    }
  }

  return members.flatMap((part) => {
    const element = stage.elementOf(part);
    const found = element && outline(part, element);
    return found ? { part, paths: [], ...found } : [];
  });
}

/** The end of a connection that is made without pointing at a spot on the part. */
export function endOn(shapes: Shape[], part: Part): End {
  const { x = 0, y = 0 } = shapes.find((shape) => shape.part === part)?.box ?? {};
  return { x, y, part };
}

/** Whether a force has a place of its own. */
export const hasPoint = ({ attributes }: Part): boolean =>
  attributes.get('kind')?.trim().toLowerCase() === 'attract' && !attributes.has('to');

/** Hit test: the smallest box under the point, or else the nearest shape within reach. */
export function shapeAt(shapes: Shape[], point: Point, scale: number): Shape | undefined {
  const area = ({ box }: Shape) => box!.width * box!.height;
  const [under] = shapes
    .filter(({ box }) => box && !distanceToBox(point, box))
    .reverse()
    .sort((a, b) => area(a) - area(b));
  if (under) return under;
  const gaps = shapes.map(({ box, paths }) =>
    // The 2 px penalty prefers a box to a spring that ends on it.
    Math.min(
      box ? distanceToBox(point, box) : Infinity,
      ...paths.map((path) => distanceToPath(point, path) + 2),
    ),
  );
  const least = Math.min(...gaps);
  return least * scale <= HIT_TOLERANCE + 2 ? shapes[gaps.indexOf(least)] : undefined;
}
