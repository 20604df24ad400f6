import { canScroll } from '../dom/scrollers.js';
import { isOwnTag } from '../dom/shadow.js';
import { Actor } from './actor.js';
import { findAnchoring } from './anchoring.js';
import { startHanging } from './hang.js';
import type { Steps } from './lockstep.js';
import type { Participant } from './member.js';
import { fitOverflow, fitPanel } from './panel-box.js';
import { isRendered, type ProbedHost } from './rendered.js';
import type { Scene } from './scene.js';

/** Makes the world reflect the DOM: takes features and members through the phases of `Participant`. */
export function* runPass(scene: Scene): Steps {
  const { panel, members, features, space, world, connections } = scene;
  const reordered = members.update();
  if (reordered) scene.departures.findSuccessors();
  const participants: Participant[] = [...features.all, ...members.all];
  for (const each of participants) each.enlist?.(scene);
  if (!scene.shown) return endHiddenPass(scene);

  for (const host of members.enrolled) host.checkStyles(scene.diagnostics);
  for (const each of participants) each.prepare?.(scene);
  yield* fitPanel(scene);
  fitOverflow(
    scene,
    members.actors.filter(({ overrides }) => overrides.detached),
  );
  scene.relaidOut = space.measure() || reordered;
  scene.painter.measure();
  const scrollsSideways = canScroll([panel, ...members.parents], 'x');
  world.set({
    gravity: scene.gravity,
    airDrag: panel.chosenAirDrag,
    walls: panel.sides,
    width: space.width,
    height: space.height,
  });

  scene.scrolls.invalidate();
  scene.resized = 0;
  for (const each of participants) each.measure?.(scene);
  members.noteSizes();
  scene.anchoring = findAnchoring(scene);
  scene.hasSticky = members.actors.some(({ box }) => box?.sticky);
  yield;
  for (const each of participants) each.resolve?.(scene);
  // Twice, since what arranges its items may itself hang, and others may hang from those items.
  startHanging(scene.hangings, space, false);
  for (const each of participants) each.arrange?.(scene);
  startHanging(scene.hangings.splice(0), space, true);
  for (const each of participants) each.place?.(scene);
  connections.clear();
  for (const each of participants) each.connect?.(scene);
  for (const each of participants) each.update?.(scene);

  // What constrains a drag may have moved.
  for (const { drag } of scene.held) drag!.pull();

  for (const { link, ends } of connections.values()) {
    for (const end of ends) if (end instanceof Actor && !link!.broken) end.hung = true;
  }
  for (const { element, box } of members.actors)
    if (!box?.width && !box?.height && isOwnTag(element)) isRendered(element as ProbedHost);
  panel.setContentState('scrolls-x', scrollsSideways);
  scene.controls.update(reordered);
  for (const finder of members.finders) finder.finish();
  scene.hadPass = true;
}

/** Nothing can be measured. What the last pass noted must not keep elements that have left since. */
function endHiddenPass({ connections, members, painter, controls }: Scene): void {
  for (const link of connections.keys()) if (!link.exists) connections.delete(link);
  for (const { layout } of members.actors) if (layout.parent?.isConnected === false) layout.clear();
  painter.hide();
  controls.hide();
  members.sizes.forget();
}
