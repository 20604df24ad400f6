import { isSimulatedDom, makeInert } from './inert.js';

/** Registers a tag, unless another copy of the library already has. */
export function define(tag: string, constructor: CustomElementConstructor): void {
  if (customElements.get(tag)) return;
  if (isSimulatedDom()) makeInert(constructor);
  customElements.define(tag, constructor);
}
