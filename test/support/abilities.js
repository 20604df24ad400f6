// The one place that says what each browser's driver cannot do, and so which tests are skipped.
import { executeServerCommand } from '@web/test-runner-commands';

/** The engines whose drivers have each ability. */
const ABILITIES = {
  'the DevTools protocol': ['chromium'],
  'scrolling by touch': ['chromium'],
  'a cancelled touch': ['chromium'],
  'a pointer outside the window': ['chromium'],
  touch: ['chromium', 'firefox'],
  'media emulation': ['chromium', 'firefox'],
  'a choice of pixel ratio': ['chromium', 'firefox'],
  'garbage collection': ['chromium', 'firefox'],
  downloads: ['chromium', 'firefox'],
  'motion events': ['chromium', 'firefox'],
  'every script error': ['chromium', 'firefox'],
  // Firefox remembers the failure until the page is loaded again.
  'a second try of an import': ['chromium', 'webkit'],
  // Chromium's `window.find()` selects, but scrolls nothing.
  'scrolling by find()': ['firefox', 'webkit'],
  // Firefox keeps a press on a video with controls from the page, even from capturing listeners.
  'a press on a video': ['chromium', 'webkit'],
  // WebKit's driver drops some turns of the wheel and reverses others.
  'the wheel': ['chromium', 'firefox'],
};

export const engine = await executeServerCommand('engine');

export const can = (ability) => ABILITIES[ability].includes(engine);

let running;
beforeEach(function () {
  running = this.currentTest;
});

/**
 * Skips the rest of the running test if the driver lacks the ability. Between tests, where hooks
 * set up and tidy, it only tells whether the driver has it.
 */
export function needs(ability) {
  if (!can(ability) && running && !running.state && !running.pending) running.skip();
  return can(ability);
}

/** Skips the whole of the suite that calls it, if the driver lacks the ability. */
export function suiteNeeds(ability) {
  before(function () {
    if (!can(ability)) this.skip();
  });
}

/** A command of the driver, as a function. */
export const command = (name, ability) => async (payload) =>
  needs(ability) ? executeServerCommand(name, payload) : undefined;
