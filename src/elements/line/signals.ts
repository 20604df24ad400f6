/** Fired on a line, without bubbling, when its items change for any reason. For our own elements. */
export const LINEUP_CHANGE = 'spring-lineup-change';

/** Tells the author that the user changed these lines. */
export function emitChange(lines: { element: HTMLElement }[]): void {
  for (const { element } of lines)
    element.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
}
