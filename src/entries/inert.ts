// Test runners simulate a DOM, with jsdom or happy-dom, that has no layout and few of the APIs
// that a scene needs. There the tags only hold their values.
import { ReactiveElement } from '@lit/reactive-element';

export { isSimulatedDom } from '../dom/simulated-dom.js';

/** A life cycle that joins no scene and renders nothing, and whose updates still complete. */
class Inert extends ReactiveElement {
  override connectedCallback(): void {
    this.enableUpdating(true);
  }

  override disconnectedCallback(): void {}

  protected override createRenderRoot(): DocumentFragment {
    return document.createDocumentFragment();
  }

  protected override shouldUpdate(): boolean {
    return false;
  }
}

/** Changes the class itself, so that `new` and an author's subclasses still work. */
export function makeInert({ prototype }: CustomElementConstructor): void {
  for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(Inert.prototype)))
    if (name !== 'constructor') Object.defineProperty(prototype, name, member);
  // happy-dom has no internals, and those of jsdom have no `form`.
  Object.assign(prototype, { attachInternals: () => ({ form: null }) });
}
