/**
 * Gives a test for whether a pointer went down on `target` in this task. What takes focus by a
 * press must not be brought into view: it would slide away from under the pointer.
 */
export function watchPresses(target: EventTarget, signal?: AbortSignal): () => boolean {
  let pressed = false;
  const onPress = (): void => {
    pressed = true;
    setTimeout(() => (pressed = false));
  };
  target.addEventListener('pointerdown', onPress, { capture: true, signal });
  return () => pressed;
}
