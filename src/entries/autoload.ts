// For the CDN script: fetches an add-on when one of its tags first appears.
import { SpringAnchor } from '../elements/anchor/spring-anchor.js';
import { ancestryOf } from '../elements/base/member-element.js';
import { SpringItem } from '../elements/item/spring-item.js';
import { SpringPanel } from '../elements/panel/spring-panel.js';
import { Lazy } from '../scene/lazy.js';

const feed = new Lazy(() => import('./feed.js'));

const ADD_ONS: Record<string, Lazy<unknown> | undefined> = {
  'spring-feed': feed,
  'spring-basket': feed,
  'spring-joint': new Lazy(() => import('./joint.js')),
  'spring-mesh': new Lazy(() => import('./mesh.js')),
  'spring-sheet': new Lazy(() => import('./sheet.js')),
  'spring-carousel': new Lazy(() => import('./carousel.js')),
  'spring-flip': new Lazy(() => import('./flip.js')),
  'spring-menu': new Lazy(() => import('./menu.js')),
  'spring-emitter': new Lazy(() => import('./emitter.js')),
  'spring-force': new Lazy(() => import('./force.js')),
  'spring-timeline': new Lazy(() => import('./timeline.js')),
  'spring-plot': new Lazy(() => import('./plot.js')),
  'spring-designer': new Lazy(() => import('./designer.js')),
};

function loadFor(node: Node): void {
  const root = node as Element;
  for (const element of [root, ...(root.querySelectorAll?.(':not(:defined)') ?? [])]) {
    const code = ADD_ONS[element.localName];
    if (!code || customElements.get(element.localName)) continue;
    // Its scene waits, or a doll would fall apart before its joints came.
    const { scene } = ancestryOf(element);
    if (scene) scene.require(code, element);
    else void code.load(element);
  }
}

const watched = new WeakSet<Node>();

function watch(root: Node): void {
  if (watched.has(root)) return;
  watched.add(root);
  new MutationObserver((records) => {
    for (const { addedNodes } of records) addedNodes.forEach(loadFor);
  }).observe(root, { childList: true, subtree: true });
  // By then the core's own tags are defined.
  queueMicrotask(() => loadFor(root));
}

// If another copy of the library has the tags, these add-ons would not fit it.
if (globalThis.document && !customElements.get('spring-panel')) watch(document);
// An observer cannot see into shadow roots, so each that holds one of these is watched too.
for (const type of [SpringPanel, SpringAnchor, SpringItem]) {
  type.addInitializer((element) =>
    element.addController({ hostConnected: () => watch(element.getRootNode()) }),
  );
}
