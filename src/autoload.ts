// For the CDN script: fetches an add-on when one of its tags first appears.
import { SpringPanel } from './elements/panel/spring-panel.js';

function loadFor(root: Node): void {
  for (const element of [root, ...((root as Element).querySelectorAll?.(':not(:defined)') ?? [])]) {
    const tag = element.nodeName.toLowerCase();
    if (tag.startsWith('spring-') && !customElements.get(tag))
      void import('./add-ons.js').then((addOns) => addOns.register(element as Element));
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
