// For the CDN script: fetches an add-on when one of its tags first appears.
import { ancestryOf } from './elements/base/member-element.js';
import { SpringPanel } from './elements/panel/spring-panel.js';
import { Lazy } from './scene/lazy.js';

function loadFor(node: Node): void {
  const root = node as Element;
  for (const element of [root, ...(root.querySelectorAll?.(':not(:defined)') ?? [])]) {
    const tag = element.nodeName.toLowerCase();
    if (!tag.startsWith('spring-') || customElements.get(tag)) continue;
    const code = new Lazy(async () => (await import('./add-ons.js')).register(element));
    // Its scene waits, or a doll would fall apart before its joints came.
    const { scene } = ancestryOf(element);
    if (scene) scene.require(code, element);
    else void code.load(element);
  }
}

const observer =
  globalThis.document &&
  new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(loadFor);
  });

function watch(root: Node): void {
  observer.observe(root, { childList: true, subtree: true });
  // By then the core's own tags are defined.
  queueMicrotask(() => loadFor(root));
}

if (observer) watch(document);
// An observer cannot see into shadow roots, so each that holds a panel is watched too.
SpringPanel.addInitializer((panel) =>
  panel.addController({
    hostConnected: () => panel.getRootNode() !== document && watch(panel.getRootNode()),
  }),
);
