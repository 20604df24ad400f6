import type { Scene } from '../../scene/scene.js';

/**
 * Ends the author's transitions of `transform` on rows that are placed by it, before a pass measures.
 * Their homes would be read part of the way there. Their springs make the move instead.
 */
export function finishPlacing({ panel, members }: Scene): void {
  if (!members.actors.some(({ box }) => box?.isShifted)) return;
  for (const each of panel.getAnimations({ subtree: true })) {
    if (!(each instanceof CSSTransition) || each.transitionProperty !== 'transform') continue;
    const { target, pseudoElement } = each.effect as KeyframeEffect;
    if (!pseudoElement && members.actorOf(target!)?.isPlacedByTransform) each.finish();
  }
}
