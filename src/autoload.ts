// For the CDN script: fetches an add-on when one of its tags first appears.
import { SpringPanel } from './elements/panel/spring-panel.js';

const addOns = new Map([['spring-feed,spring-basket', () => import('./feed.js')]]);

function loadFor(root: Node): void {
  for (const [tags, load] of addOns) {
    if (!(root as Element).matches?.(tags) && !(root as Element).querySelector?.(tags)) continue;
    addOns.delete(tags);
    void load();
  }
}

const observer =
  globalThis.document &&
  new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(loadFor);
  });

function watch(root: Node): void {
  observer.observe(root, { childList: true, subtree: true });
  loadFor(root);
}

if (observer) watch(document);
// An observer cannot see into shadow roots, so each that holds a panel is watched too.
SpringPanel.addInitializer((panel) =>
  panel.addController({
    hostConnected: () => panel.getRootNode() !== document && watch(panel.getRootNode()),
  }),
);
