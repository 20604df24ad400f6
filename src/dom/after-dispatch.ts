/**
 * Acts on an event once the author's listeners have had it, unless one has cancelled it. React and Svelte
 * listen at the root of their app, so theirs run after any of ours on an element.
 */
export function unlessPrevented(event: Event, act: () => void): void {
  const path = event.composedPath();
  const ahead = path
    .slice(path.indexOf(event.currentTarget!) + 1)
    .filter((each) => each !== window);
  const listening = new AbortController();
  const onArrival = (arrived: Event): void => {
    const isLast = event.cancelBubble || !ahead.length || event.currentTarget === ahead.at(-1);
    if (arrived !== event || !(isLast || !event.bubbles)) return;
    listening.abort();
    if (!event.defaultPrevented) act();
  };
  for (const target of ahead)
    target.addEventListener(event.type, onArrival, { signal: listening.signal });
  // For an event that `stopImmediatePropagation()` keeps from all of them.
  setTimeout(() => listening.abort());
  onArrival(event);
}
