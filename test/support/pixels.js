import { executeServerCommand } from '@web/test-runner-commands';
import { frames } from './scenes.js';

/** What the window shows. */
export async function screenshot() {
  await frames();
  const image = new Image();
  image.src = `data:image/png;base64,${await executeServerCommand('screenshot')}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return Object.assign(context.getImageData(0, 0, image.width, image.height), { url: image.src });
}

/**
 * How many pixels of either picture have no like one within a pixel in the other. That allows for
 * text and edges that are smoothed anew on a layer of their own, and for nothing that has moved further.
 */
export function countDifferences(a, b, within = {}) {
  const { width } = a;
  const { left = 0, top = 0, right = width, bottom = a.height } = within;
  const isAmongNeighbours = (one, other, x, y) =>
    [0, 1, 2].every((channel) => {
      const at = (image, dx, dy) => image.data[4 * ((y + dy) * width + x + dx) + channel];
      const near = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(other, dx, dy)));
      const [value, low, high] = [at(one, 0, 0), Math.min(...near), Math.max(...near)];
      const slack = 8 + (high - low) / 2;
      return value >= low - slack && value <= high + slack;
    });
  const [first, second] = [a, b].map(({ data }) => new Uint32Array(data.buffer));
  let count = 0;
  for (let y = Math.ceil(top) + 1; y < bottom - 1; y++)
    for (let x = Math.ceil(left) + 1; x < right - 1; x++)
      if (first[y * width + x] !== second[y * width + x])
        count += !(isAmongNeighbours(a, b, x, y) && isAmongNeighbours(b, a, x, y));
  return count;
}
