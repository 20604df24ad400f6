/** Notes how far these boxes are scrolled, and gives the function that scrolls them back there. */
export function noteScrolls(boxes: Element[]): () => void {
  const offsets = boxes.map(({ scrollLeft: left, scrollTop: top }) => ({ left, top }));
  return () =>
    boxes.forEach((box, i) => {
      // Even a scroll to where it is would cut off a smooth one.
      if (box.scrollLeft !== offsets[i].left || box.scrollTop !== offsets[i].top)
        box.scrollTo({ ...offsets[i], behavior: 'instant' });
    });
}
