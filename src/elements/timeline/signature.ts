import { idsIn } from '../../dom/lengths.js';
import type { Body } from '../../engine/plugin-api.js';
import { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { ConfiguredElement } from '../base/configured-element.js';
import { ITEM_ATTRIBUTES } from '../base/item-settings.js';

const words = (list: string): Set<PropertyKey> => new Set(list.split(' '));

/** Properties that no step reads. */
const COSMETIC = words(
  'paused timeScale look arrow label messages grab minThrow maxThrow colors src',
);
/** Properties that change how things go on, but not what was where. */
const TUNING = words(
  'gravity airDrag mass friction restitution stiffness damping period bounce restLength breakAt ' +
    'tautness fx fy torque strength radius count speed direction spread lifetime size spin',
);

/** Properties that name members, which stay the same ones when they are renamed. */
const REFERENCES = words('from to dropTo');

/** What a scene is made of, as far as its history depends on that. */
export interface Signature {
  /** While this stays the same, an earlier moment is a true picture of today's members. */
  shape: unknown[];
  /** While this does too, playing on from one repeats what followed it. */
  tuning: unknown[];
  /** Sizes and homes. Each moment is shown in the layout that it had. */
  layout: unknown[];
}

interface Part {
  element: Element;
  bodies?: Body[];
}

/** The value that was given for each of its properties, if any. */
function settingsOf(part: Part): [name: PropertyKey, value: unknown][] {
  const { element } = part;
  if (part instanceof Item)
    return Array.from(ITEM_ATTRIBUTES.keys(), (name) => [name, part.options.given[name]]);
  if (!(element instanceof ConfiguredElement)) return [];
  const { elementProperties } = element.constructor as typeof ConfiguredElement;
  return Array.from(elementProperties.keys(), (name) => [name, element.given(name as never)]);
}

/** @param serials Those of the bodies and links that no memento can bring back. */
export function signatureOf({ panel, members, space, clock }: Scene, serials: number[]): Signature {
  // A feature's memento has a member that has just gone, until that is dismissed.
  const shape: unknown[] = [clock.resetTime, members.departed.size, ...serials];
  const tuning: unknown[] = [];
  const parts: Part[] = [{ element: panel }, ...members.all];
  for (const part of parts) {
    const { element, bodies } = part;
    shape.push(element);
    for (const [name, value] of settingsOf(part)) {
      if (COSMETIC.has(name)) continue;
      if (REFERENCES.has(name) && typeof value === 'string') {
        shape.push(name, ...idsIn(value).map((id) => members.find(id, element)?.element ?? id));
        continue;
      }
      // A mesh writes its tuning into its bodies only once, so a restored moment would undo it.
      const list = TUNING.has(name) && !bodies ? tuning : shape;
      list.push(value instanceof Object ? JSON.stringify(value) : value);
    }
  }
  const boxes = members.actors.flatMap(({ home, box }) => [
    home.x,
    home.y,
    box?.width,
    box?.height,
  ]);
  return { shape, tuning, layout: [space.width, space.height, ...boxes] };
}
