/**
 * Whether this is a test runner's DOM, such as jsdom or happy-dom, which has no layout. Judged by
 * shadow parts too, since test setups mock observers and polyfill custom states.
 */
export const isSimulatedDom = (): boolean =>
  !!globalThis.document && !('part' in Element.prototype && 'CustomStateSet' in globalThis);
