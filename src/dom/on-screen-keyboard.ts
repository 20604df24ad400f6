/** How many px at the bottom of the window an on-screen keyboard hides. Phones lay it over the page. */
export function keyboardInset(): number {
  const { height, offsetTop, scale } = visualViewport!;
  const whole = document.documentElement.clientHeight;
  // Zooming in makes the visual viewport smaller too, and iOS zooms in on a small field.
  return whole - height * scale > 1 + scale ? Math.max(0, whole - offsetTop - height) : 0;
}

/** Tells when that may have changed. A keyboard resizes only the visual viewport, and may then scroll it. */
export function watchKeyboard(onChange: () => void, signal: AbortSignal): void {
  for (const type of ['resize', 'scroll'])
    visualViewport!.addEventListener(type, onChange, { signal });
}
