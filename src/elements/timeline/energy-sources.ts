import type { EnergySources } from '../../engine/history/index.js';
import { rotate, type Body, type Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { freedomsOf } from '../joint/freedoms.js';
import type { JointMember } from '../joint/joint-member.js';

export const bodiesOf = (actor: Actor & Member): Body[] =>
  (actor.bodies ?? (actor.body ? [actor.body] : [])).filter(({ exists }) => exists);

export function energySourcesOf({ members }: Scene): EnergySources {
  const bodies = members.actors.flatMap((actor) =>
    bodiesOf(actor).map((body) => ({
      body,
      // Snapping changes a target between passes.
      get target() {
        return body === actor.body ? actor.overrides.target : undefined;
      },
    })),
  );
  const nodes = members.actors.flatMap((actor: Member) => actor.bodies ?? []);
  const joints = (members.all as Partial<JointMember>[]).flatMap(({ joint, element }) => {
    if (!joint?.link.exists) return [];
    const ends = [joint.from, joint.to].map((body, i): [Body, Vector] => {
      const { x, y } = joint.link.ends[i];
      return [body, rotate({ x: x - body.position.x, y: y - body.position.y }, -body.rotation)];
    });
    return { joint, ...freedomsOf(element!, ends) };
  });
  return { bodies, nodes: new Set(nodes.map(({ id }) => id)), joints };
}

/** The scene's forces that have no potential energy that we know of. */
export function uncountedForcesOf({ members, panel }: Scene): string[] {
  const present = {
    'spring-force': members.all.some(({ element }) =>
      element.matches('spring-force:not([hidden])'),
    ),
    'mesh threads': members.actors.some((actor: Member) => actor.bodies?.length),
    bounds: members.actors.some(({ options }) => 'bounds' in options && options.bounds),
    sway: panel.sway !== 'none',
  };
  return Object.entries(present).flatMap(([name, isPresent]) => (isPresent ? name : []));
}
