// Small pages of sortable rows that are 40 px tall.
import { landAll } from './carrying.js';
import { centre, mount, record } from './scenes.js';

const STYLES = `<style>
  .app { display: flex; gap: 60px; align-items: start; font: 14px/20px sans-serif } spring-panel { width: 200px }
  ul { min-height: 40px; margin: 0; padding: 0; list-style: none } li, spring-item { display: block; height: 40px; background: gold }
  :focus-visible { outline: none !important }
</style>`;
export const EACH = '<spring-each select="li" homing></spring-each>';
export const rows = (ids, more = () => '') =>
  [...ids].map((id) => `<li id="${id}" ${more(id)}>${id}</li>`).join('');
export const below = (element, by) => ({ x: centre(element).x, y: centre(element).y + by });

export async function page(markup, handle = ({ detail }) => detail.apply()) {
  const scene = await mount(`${STYLES}<div class="app">${markup}</div>`);
  const sorts = record(scene.root, 'spring-sort');
  scene.root.addEventListener('spring-sort', handle);
  await landAll();
  return { ...scene, sorts };
}

export const textsIn = (list) => [...list.children].map(({ textContent }) => textContent).join(' ');
