import { engine } from './abilities.js';

/**
 * An element's box and angle at the timeline's time. WebKit measures one that is being played by a
 * clock that runs on during a script, so there paused copies of its animations stand in.
 */
export function seenOf(element) {
  const copies = (engine === 'webkit' ? element.getAnimations() : [])
    .filter(({ effect }) => effect.composite === 'replace')
    .map(({ effect, currentTime }) =>
      Object.assign(new Animation(new KeyframeEffect(effect)), { currentTime }),
    );
  const rect = element.getBoundingClientRect();
  const degrees = parseFloat(getComputedStyle(element).rotate) || 0;
  for (const copy of copies) copy.cancel();
  return { ...rect.toJSON(), degrees };
}
