// What the panel's own box needs for its members. The states set here are read by its styles.
import type { Size } from '../dom/lengths.js';
import { rotate, type Forecast, type Vector } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Steps } from './lockstep.js';
import type { MemberHost } from './member.js';
import type { Scene, ScenePanel } from './scene.js';

const ACROSS = { x: 1, y: 0 };

/**
 * Positions the panel if a member needs that, and gives it a size where CSS gives it none. It goes
 * by attributes alone, so that the layout is final before any feature's code has come.
 */
export function* fitPanel(scene: Scene): Steps {
  const { panel, members } = scene;
  classifyPanel(scene);
  const isList = panel.hasState('list');
  const hasSpacer = !isList && !wouldSpacerDisturb(scene);
  panel.setState('spaced', hasSpacer);
  yield;
  fitWidth(scene, isList);
  if (!hasSpacer && [...members.enrolled].some(needsRoom)) ensureMinHeight(panel);
  else panel.setState('min-height', false);
}

/** The part of that which reads no styles. */
export function classifyPanel({ panel, members, loadFailed }: Scene): void {
  const hosts = [...members.enrolled];
  // A list that has become empty is still a list.
  if (hosts.length || panel.holdsList)
    panel.setState('list', hosts.some((host) => host.staysInFlow) || !hosts.length);
  const isList = panel.hasState('list');
  panel.setState(
    'positioned',
    !loadFailed && (hosts.length ? hosts.some((host) => host.needsPositionedPanel) : !isList),
  );
}

/** A panel that CSS leaves no width at all gets one, until the room around it changes. */
function fitWidth({ panel, space }: Scene, isList: boolean): void {
  const test = () => panel.setState('widthless', !isList && !panel.clientWidth);
  if (!panel.hasState('widthless')) return test();
  if (Math.abs(panel.clientWidth - space.width) < 1) return;
  // In a frame, because this may be a resize callback, where resizing the panel again is an error.
  requestAnimationFrame(() => {
    panel.setState('widthless', false);
    test();
  });
}

/** It would take a place among flex or grid items, and push down content that clears floats. */
function wouldSpacerDisturb({ panel, members }: Scene): boolean {
  const laysOut = /flex|grid/.test(getComputedStyle(panel).display);
  return [...panel.children].some((child) => {
    const { position, display, clear } = getComputedStyle(child);
    if (position === 'absolute' || display === 'none') return false;
    if (!laysOut) return clear !== 'none';
    return display !== 'contents' || !members.hostOf(child);
  });
}

const needsRoom = (host: MemberHost): boolean =>
  host.element.localName !== 'spring-anchor' && host.hasState('placed');

/**
 * Flex and grid panels cannot use the spacer element, so they get a `min-height` for items out of flow.
 * That would overrule a height of the author's, so first the spacer is shown, to see if there is one.
 */
function ensureMinHeight(panel: ScenePanel): void {
  const spacer = getComputedStyle(panel.shadowRoot!.querySelector('.spacer')!);
  const isTallEnough = () => panel.clientHeight + 1 >= parseFloat(spacer.height);
  if (!panel.hasState('min-height') && isTallEnough()) return;

  // The page must not get shorter meanwhile, or it would scroll.
  panel.setState('spaced', true);
  // Unlike a style, an animation starts none of the author's transitions.
  const withoutMinHeight = panel.animate({ minHeight: [0, 0] }, { fill: 'both' });
  panel.setState('min-height', isTallEnough());
  withoutMinHeight.cancel();
  panel.setState('spaced', false);
}

/**
 * Keeps moving items from adding a scrollbar around a panel that is not positioned. Containment changes
 * how the panel stacks, so it waits until an item sticks out, and ends when all are home.
 * @param movable Those that can have moved since the last call.
 * @returns Whether it is such a panel, with an item that is away.
 */
export function fitOverflow(scene: Scene, movable: Actor[]): boolean {
  const { panel, members, features, space, painter } = scene;
  if (panel.hasState('positioned')) {
    panel.setState('contained', false);
    return false;
  }
  const isAway = (actor: Actor) => actor.displaced;
  const isWanted = features.all.some((each) => each.needsContainment);
  const isMoving = isWanted || movable.some(isAway) || members.actors.some(isAway);
  const clips =
    isMoving && members.actors.some(({ body, overrides }) => body && !overrides.overflows);
  // One that is detached is out of flow, and is placed from the panel's corner.
  const needsContainment = (actor: Actor) =>
    actor.displaced &&
    (actor.overrides.detached ||
      (!clips && sticksOut(actor.box!, actor.position, actor.rotation, space)));
  if (isMoving) painter.placed.find();
  panel.setState('clipped', clips);
  panel.setState(
    'contained',
    isMoving && (isWanted || panel.hasState('contained') || movable.some(needsContainment)),
  );
  return isMoving;
}

/** The same for motion that is about to be played, which no frame will look at. */
export function containPaths({ panel, space }: Scene, actors: Actor[], forecast: Forecast): void {
  const willStickOut = ({ box, body }: Actor): boolean => {
    const { x, y, rotation } = forecast.pathOf(body)!;
    return rotation.some((degrees, i) => sticksOut(box!, { x: x[i], y: y[i] }, degrees, space));
  };
  if (!panel.matches(':state(positioned), :state(contained)') && actors.some(willStickOut))
    panel.setState('contained', true);
}

function sticksOut(
  box: Size,
  position: Vector,
  rotation: number,
  { width, height }: Size,
): boolean {
  const { x: cos, y: sin } = rotation ? rotate(ACROSS, rotation) : ACROSS;
  const x = (Math.abs(cos * box.width) + Math.abs(sin * box.height)) / 2 - 0.5;
  const y = (Math.abs(cos * box.height) + Math.abs(sin * box.width)) / 2 - 0.5;
  return position.x < x || position.x > width - x || position.y < y || position.y > height - y;
}
