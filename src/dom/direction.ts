const listeners = new Set<() => void>();
const tellAll = (): void => listeners.forEach((each) => each());
let observer: MutationObserver | undefined;

/** Tells of any change of a `dir` in the page. Things then change sides, with no change of size to tell of it. */
export function watchDirection(listener: () => void, signal: AbortSignal): void {
  observer ??= new MutationObserver(tellAll);
  if (!listeners.size) observer.observe(document, { subtree: true, attributeFilter: ['dir'] });
  listeners.add(listener);
  signal.addEventListener('abort', () => {
    listeners.delete(listener);
    if (!listeners.size) observer!.disconnect();
  });
}
