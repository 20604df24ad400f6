import EmblaCarousel from 'embla-carousel';
import { frames, show, slides } from '../markup.js';

let embla;

export async function carousel(count, loop) {
  const container = show(
    `<div class="carousel" style="overflow: hidden"><div class="strip">${slides(count)}</div></div>`,
  );
  embla = EmblaCarousel(container, { loop });
  await frames(2);
  return container;
}

export const slideIndex = () => embla.selectedScrollSnap();
