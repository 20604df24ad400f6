import { block, item, mount, panelOf } from './scenes.js';

export const card = (id) => item(`id="${id}" label="Card ${id}"`, block(80, 60));

/** A form around a running panel, with line `top` at y = 30 above line `basket` at y = 230, at rest. */
export async function twoLines({
  ids = ['a', 'b', 'c'],
  top = 'drop-to="basket"',
  basket = 'drop-to="top"',
  style,
} = {}) {
  const lines =
    `<clothes-line id="top" y="30" ${top}>${ids.map(card).join('')}</clothes-line>` +
    `<clothes-line id="basket" name="picked" label="the basket" y="230" ${basket}></clothes-line>`;
  const scene = await mount(`<form id="form">${panelOf(lines, '', style)}</form>`);
  scene.panel.settle();
  return scene;
}

/** The panel's own button with this name, if it shows. */
export const button = (panel, name) =>
  [...panel.shadowRoot.querySelectorAll('button')].find(
    (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === name,
  );
