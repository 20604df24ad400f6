import { can, command } from './abilities.js';
import { frames, until } from './scenes.js';

/** Calls a method of the DevTools protocol, for what no other driver offers. */
export const devtools = (method, parameters) =>
  command('devtools', 'the DevTools protocol')({ method, parameters });

/** Sets media features by their CSS names, and `media` for the type. The rest go back to normal. */
export async function emulate(features = {}) {
  const entries = Object.entries(features);
  if (!entries.length && !can('media emulation')) return;
  await command('emulate', 'media emulation')(features);
  const matches = (name, value) =>
    matchMedia(name === 'media' ? value : `(${name}: ${value})`).matches;
  const usual = {
    media: 'screen',
    'prefers-reduced-motion': 'no-preference',
    'forced-colors': 'none',
  };
  await until(() => Object.entries({ ...usual, ...features }).every((entry) => matches(...entry)));
}

export const preferReducedMotion = (reduce) =>
  emulate(reduce ? { 'prefers-reduced-motion': 'reduce' } : {});

export async function setPixelRatio(ratio) {
  await command('pixelRatio', 'a choice of pixel ratio')({ ratio });
  await until(() => devicePixelRatio === ratio);
}

export async function setTouchScreen(enabled) {
  await command('touchScreen', 'touch')({ enabled });
  await frames();
}

export const collectGarbage = command('collectGarbage', 'garbage collection');

/** The files that the browser has saved since the last call, once there are `count`. */
export const downloads = (count) => command('downloads', 'downloads')({ count });
