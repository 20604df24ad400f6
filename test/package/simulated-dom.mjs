// Makes the window of the DOM that `process.env.DOM` names global, as a test runner does.
const { DOM } = process.env;
const url = 'http://localhost/';
const window = DOM.startsWith('jsdom')
  ? new (await import('jsdom')).JSDOM('', { url, pretendToBeVisual: true }).window
  : new (await import('happy-dom')).Window({ url });

const NODE_HAS_ITS_OWN = /^(Event|CustomEvent|EventTarget|Abort.*|Blob|File|DOMException)$/;
for (const name of [
  ...Object.getOwnPropertyNames(window),
  'addEventListener',
  'removeEventListener',
]) {
  if (name in globalThis && !NODE_HAS_ITS_OWN.test(name)) continue;
  const value = window[name];
  const isMethod = typeof value === 'function' && /^[a-z]/.test(name);
  globalThis[name] = isMethod ? value.bind(window) : value;
}
window.addEventListener('error', ({ error }) => console.error(error));

// As a runner leaves them once it has reset its mocks: there, and of no use.
if (DOM.endsWith('with mocks')) {
  for (const name of ['matchMedia', 'ResizeObserver', 'IntersectionObserver', 'CustomStateSet'])
    globalThis[name] = window[name] = function () {};
}
