import type { Size } from '../dom/lengths.js';
import { distance, minus, plus, ZERO, type Vector } from '../engine/plugin-api.js';
import type { Item } from '../scene/item.js';
import type { Appearance, Motion } from '../scene/placement.js';
import type { Scene } from '../scene/scene.js';

/** Where and how an item is seen. Between panels it is in the window's coordinates. */
export interface Sighting extends Motion {
  appearance: Appearance;
  /** The box that it was in. */
  parent?: Element;
}

/** In its panel's coordinates. It needs no layout, and so also works for an item that has just gone. */
export function sightingOf(item: Item): Sighting {
  const { scrolledPosition, rotation, appearance, placement, layout } = item;
  return {
    position: plus(plus(scrolledPosition, layout.carry), appearance.offset ?? ZERO),
    rotation,
    velocity: placement.velocity,
    appearance,
    parent: layout.parent,
  };
}

export function inWindow(sighting: Sighting, { space }: Scene): Sighting {
  space.locate();
  return converted(sighting, (point) => space.toClient(point));
}

/** @param sighting In the window's coordinates. */
export function arriveFrom(item: Item, sighting: Sighting): void {
  const { space } = item.scene!;
  const { appearance, ...motion } = converted(sighting, ({ x, y }) => space.fromClient(x, y));
  item.placement.arriveWith(motion, appearance);
}

function converted(sighting: Sighting, convert: (point: Vector) => Vector): Sighting {
  const { position, velocity, appearance } = sighting;
  const origin = convert(ZERO);
  const scale = distance(convert({ x: 1, y: 0 }), origin);
  const scaled = (size?: Size) =>
    size && { width: size.width * scale, height: size.height * scale };
  return {
    ...sighting,
    position: convert(position),
    velocity: minus(convert(velocity), origin),
    appearance: { ...appearance, size: scaled(appearance.size), growth: scaled(appearance.growth) },
  };
}
