import type { Memento } from '../plugin.js';

/** One memento for many. */
export const combine = (mementos: Memento[]): Memento => ({
  bytes: mementos.reduce((sum, { bytes }) => sum + 200 + bytes, 0),
  handles: mementos.flatMap(({ handles }) => handles ?? []),
  restore: () => mementos.forEach((memento) => memento.restore()),
});
