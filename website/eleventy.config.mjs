import { readFileSync } from 'node:fs';
import { examplePage } from './assets/html.js';
import { highlight, liveExample } from './listing.mjs';
import { readManual, urlOf } from './manual.mjs';
import { GROUPS, readScenes } from './scenes.mjs';

const FONTS = ['bricolage-grotesque', 'inter', 'jetbrains-mono'];

/** These keep the paths that they have in the checkout, which listings and the designer's page use. */
const FILES = [
  'dist/cdn',
  'dist/spring-panel.standalone.js',
  'demo/designer.html',
  'demo/photos',
  'demo/postcards.xml',
];

/** Centres a scene in its card. */
const PREVIEW_HEAD = `<meta name="robots" content="noindex">
<style>html { display: grid; grid-template-columns: 100%; align-content: safe center; height: 100%; overflow: clip; } dialog { inset: 0; }</style>`;

export default function (eleventy) {
  const scenes = readScenes();
  const manual = readManual();
  const data = {
    scenes,
    groups: GROUPS.map((group) => ({
      ...group,
      scenes: scenes.filter((scene) => scene.group === group.id),
    })),
    manual,
    manualPages: manual.flatMap(({ pages }) => pages),
    hero: readFileSync('website/hero.html', 'utf8'),
  };
  for (const [name, value] of Object.entries(data)) eleventy.addGlobalData(name, value);

  eleventy.addFilter('highlight', highlight);
  eleventy.addFilter('urlOf', urlOf);
  eleventy.addFilter('liveExample', (scene, place) => liveExample({ ...scene, place }));
  eleventy.addFilter('previewPage', (scene) =>
    examplePage({ ...scene, root: '../../', head: PREVIEW_HEAD }),
  );
  // Every address is relative, so that the site works under any path.
  eleventy.addFilter('root', (url) => '../'.repeat(url.split('/').length - 2) || './');

  for (const path of FILES) eleventy.addPassthroughCopy(path);
  eleventy.addPassthroughCopy({
    'website/assets': 'assets',
    'node_modules/prismjs/prism.js': 'assets/prism.js',
  });
  for (const font of FONTS) {
    const folder = `node_modules/@fontsource-variable/${font}`;
    eleventy.addPassthroughCopy({
      [`${folder}/files/${font}-latin-wght-normal.woff2`]: `assets/fonts/${font}.woff2`,
      [`${folder}/LICENSE`]: `assets/fonts/${font}.txt`,
    });
  }

  return { dir: { input: 'website/pages', includes: '../_includes' }, templateFormats: ['njk'] };
}
