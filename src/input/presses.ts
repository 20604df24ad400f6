/**
 * Gives a test for whether `target` was pressed in this task, which tells focus by a press from focus by a key.
 * @param type A tap gives focus with its `mousedown`, long after its `pointerdown`.
 */
export function watchPresses(
  target: EventTarget,
  signal?: AbortSignal,
  type: 'pointerdown' | 'mousedown' = 'pointerdown',
): () => boolean {
  let isPressed = false;
  const onPress = (): void => {
    isPressed = true;
    setTimeout(() => (isPressed = false));
  };
  target.addEventListener(type, onPress, { capture: true, signal });
  return () => isPressed;
}
