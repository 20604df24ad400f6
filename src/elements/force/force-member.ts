import { idsIn, resolveLength } from '../../dom/lengths.js';
import {
  Attraction,
  FormulaField,
  MAX_STRENGTH,
  PointerField,
  Repulsion,
  type Formula,
} from '../../engine/forces/index.js';
import type { Body, Memento } from '../../engine/plugin-api.js';
import { compile } from '../../formula/compile.js';
import { Actor } from '../../scene/actor.js';
import { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import { isRendered } from '../../scene/rendered.js';
import type { Scene } from '../../scene/scene.js';
import { ForceHolder, type FieldSpec } from './force-holder.js';
import { PointerTracker } from './pointer-tracker.js';
import type { SpringForce } from './spring-force.js';

const FORMULAS = ['fx', 'fy', 'torque'] as const;
/** Strength in px/s² and radius in px. An attraction lifts against the default gravity. */
const DEFAULTS = new Map([
  ['repel', [600, 100]],
  ['attract', [2000, Infinity]],
  ['pointer', [4000, 120]],
]);

export class ForceMember implements Member {
  readonly needsBodies = true;
  readonly element: SpringForce;
  readonly #pointer = new PointerTracker();
  readonly #formulaForce = new ForceHolder();
  readonly #kindForce = new ForceHolder();
  #compiled = new Map<string | undefined, Formula | undefined>();
  #hadReducedMotion = false;

  constructor(element: SpringForce) {
    this.element = element;
  }

  connect(scene: Scene): void {
    const { element } = this;
    if (!isRendered(element)) return this.suspend();
    const bodies = scene.members.actors.flatMap((actor) =>
      actor instanceof Item && actor.body && actor.element.matches(element.on ?? '*')
        ? actor.body
        : [],
    );
    if (!bodies.length) this.#checkSelector(scene);
    this.#formulaForce.update(scene, bodies, this.#formulaSpec(scene));
    this.#kindForce.update(scene, bodies, this.#kindSpec(scene, bodies));
    const readsPointer = [...this.#compiled.values()].some((formula) =>
      formula?.inputs.some(({ source }) => source === 'pointer'),
    );
    if (readsPointer || element.kind === 'pointer') this.#pointer.start(scene);
    else this.#pointer.stop();
  }

  /** Restarts a time-dependent formula when reduced motion, which stopped it, is switched off. */
  draw({ clock }: Scene): void {
    const { reducedMotion } = clock.visibility;
    if (this.#hadReducedMotion && !reducedMotion) this.#formulaForce.force?.resume();
    this.#hadReducedMotion = reducedMotion;
  }

  save(): Memento {
    return this.#pointer.save();
  }

  goLive(): void {
    this.#pointer.goLive();
  }

  suspend(): void {
    this.#formulaForce.clear();
    this.#kindForce.clear();
    this.#pointer.stop();
  }

  forget(): void {
    this.suspend();
  }

  /**
   * A selector that matches nothing is fine, as an item may match later. One that names a non-item
   * or a bare id is not.
   */
  #checkSelector({ members, diagnostics }: Scene): void {
    const { element } = this;
    const { on } = element;
    if (!on) return;
    const ids = idsIn(on);
    const selector = ids.map((id) => `#${id}`).join(', ');
    if (members.actors.some((actor) => actor.element.matches(on)))
      diagnostics.add(element, `on="${on}" matches no item. Forces act on items only.`);
    else if (ids.length && ids.every((id) => members.find(id, element)))
      diagnostics.add(element, `on="${on}" matches no item. Expected a selector: "${selector}".`);
  }

  #formulaSpec(scene: Scene): FieldSpec | undefined {
    const { element } = this;
    const texts = FORMULAS.map((name) => element[name]);
    const formulas = texts.map((text) =>
      text ? (this.#compiled.get(text) ?? compile(text)) : undefined,
    );
    this.#compiled = new Map(texts.map((text, i) => [text, formulas[i]]));
    if (!formulas.some(Boolean)) return undefined;
    const members = new Map<string, Body | undefined>();
    formulas.forEach((formula, i) => {
      for (const { id } of formula?.inputs ?? []) {
        if (!id || members.has(id)) continue;
        const member = scene.members.find(id, element);
        members.set(id, member instanceof Actor ? member.body : undefined);
        if (member instanceof Actor) continue;
        scene.diagnostics.add(
          element,
          `"${id}" in ${FORMULAS[i]}="${texts[i]}" matches nothing. Expected pointer, or the id of an item or anchor in this panel.`,
        );
      }
    });
    const [fx, fy, torque] = formulas;
    return {
      values: [...texts, ...members.values()],
      make: () => new FormulaField(scene.world, [fx, fy, torque], members, this.#pointer.position),
    };
  }

  #kindSpec(scene: Scene, bodies: Body[]): FieldSpec | undefined {
    const { element } = this;
    const { kind } = element;
    if (!kind) return undefined;
    const { world } = scene;
    const { width, height } = scene.space;
    const [usualStrength, usualRadius] = DEFAULTS.get(kind)!;
    const strength = Math.min(element.strength ?? usualStrength, MAX_STRENGTH);
    const radius = Math.max(0, resolveLength(element.radius ?? usualRadius, width, element));
    if (!strength) return undefined;
    const values = [kind, strength, radius];
    if (kind === 'repel')
      return { values, make: () => new Repulsion(world, bodies, strength, radius) };
    if (kind === 'pointer')
      return {
        values,
        make: () => new PointerField(world, this.#pointer.position, strength, radius),
      };

    const [id] = idsIn(element.to);
    const x = resolveLength(element.x, width, element);
    const y = resolveLength(element.y, height, element);
    const goal = id ? scene.findActor(element, 'to', id)?.body : { x, y };
    return (
      goal && {
        values: [...values, ...(id ? [goal] : [x, y])],
        make: () => new Attraction(world, goal, strength, radius),
      }
    );
  }
}
