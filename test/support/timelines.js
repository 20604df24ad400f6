import { hook, item, mount, panelOf } from './scenes.js';

export const STEP = 1 / 60;

/** A ball that bounces on a spring. */
export const BOUNCER = hook() + item('id="ball" x="380" y="200" to="hook" rest-length="100"');

export async function loadAddOns(...tags) {
  await mount(tags.map((tag) => `<${tag}></${tag}>`).join(''));
  await Promise.all(tags.map((tag) => customElements.whenDefined(tag)));
}

/** A paused panel with the id `panel`, and these tools beneath it. */
export async function bench(content, tools, attributes = '', style = '') {
  const scene = await mount(panelOf(content, `id="panel" paused ${attributes}`, style) + tools);
  for (const tool of scene.root.querySelectorAll('[for=panel]')) await tool.updateComplete;
  return scene;
}

export const timelineOf = (attributes = '') =>
  `<spring-timeline id="timeline" for="panel" style="width: 600px" ${attributes}></spring-timeline>`;

export const partOf = (element, name) => element.shadowRoot.querySelector(`[part~=${name}]`);

/** Every number that the panel's items and springs show. */
export const poseOf = (panel) => [
  ...panel.items.map(({ position, rotation, velocity }) => [position, rotation, velocity]),
  ...panel.links.map(({ broken, length }) => [broken, length]),
];
