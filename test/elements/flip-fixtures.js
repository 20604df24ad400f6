import { mount, sleep } from '../support/scenes.js';

/** A face 100 px high, with a point marked 20 px from its right and 30 px from its bottom. */
export const face = (id, width = 200, content = '', slot = '') =>
  `<div id="${id}" slot="${slot}" style="position: relative; width: ${width}px; height: 100px">
    ${content}<i id="${id}Dot" style="position: absolute; right: 20px; bottom: 30px"></i>
  </div>`;

/** A 200 × 100 flip with its centre at (400, 250). */
export const card = (attributes = '', front = face('front'), back = '') =>
  `<spring-flip id="flip" ${attributes} style="position: absolute; left: 300px; top: 200px">
    ${front}${face('back', 200, back, 'back')}
  </spring-flip>`;

export async function mountFlips(markup) {
  const named = await mount(markup);
  await customElements.whenDefined('spring-flip');
  const flips = [...named.root.querySelectorAll('spring-flip')];
  await Promise.all(flips.map((flip) => flip.updateComplete));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return named;
}

/** How many frames are asked for in the next while. */
export async function countFrames() {
  const request = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, request(callback));
  await sleep(150);
  window.requestAnimationFrame = request;
  return count;
}
