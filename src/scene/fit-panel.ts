import type { Scene } from './scene.js';

/** Gives the panel a size where CSS gives it none. Its styles say how. */
export function fitPanel({ panel, roster }: Scene): void {
  const laysOut = /flex|grid/.test(getComputedStyle(panel).display);
  const mindsStrut = (child: Element): boolean => {
    const { position, display, clear } = getComputedStyle(child);
    const inFlow = position !== 'absolute' && display !== 'none';
    return (
      inFlow && (laysOut ? display !== 'contents' || !roster.memberOf(child) : clear !== 'none')
    );
  };
  panel.setState('laid-out', [...panel.children].some(mindsStrut));
  if (!panel.clientWidth) panel.setState('widthless', true);
}
