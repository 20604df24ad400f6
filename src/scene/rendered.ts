import type { ReactiveControllerHost } from '@lit/reactive-element';
import { addToShadow } from '../dom/shadow.js';
import type { Scene } from './scene.js';

export type ProbedHost = HTMLElement &
  Pick<ReactiveControllerHost, 'addController'> & { readonly scene?: Scene };

const probes = new WeakMap<ProbedHost, HTMLElement>();
/** What each was last found to be. A report that agrees is no news. */
const answers = new WeakMap<ProbedHost, boolean>();
let sizes: ResizeObserver | undefined;

function onResize(entries: ResizeObserverEntry[]): void {
  for (const { target, contentRect } of entries) {
    const host = (target.getRootNode() as ShadowRoot).host as ProbedHost;
    if (!!contentRect.width !== answers.get(host)) host.scene?.members.sizes.noteResize();
  }
}

function addProbe(host: ProbedHost): HTMLElement {
  const probe = addToShadow(host, 'div');
  const observer = (sizes ??= new ResizeObserver(onResize));
  probe.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px';
  host.addController({
    // In a frame, since this may be a resize callback, where a new observation is an error.
    hostConnected: () => requestAnimationFrame(() => host.isConnected && observer.observe(probe)),
    hostDisconnected: () => observer.unobserve(probe),
  });
  return probe;
}

/**
 * Tells whether a member is rendered, and has its scene notice when that changes. A scene learns of
 * `display: none` from a change of size, so a member that may have none gets an unseen child that does.
 */
export function isRendered(host: ProbedHost): boolean {
  if (!probes.has(host)) probes.set(host, addProbe(host));
  answers.set(host, probes.get(host)!.checkVisibility());
  return answers.get(host)!;
}
