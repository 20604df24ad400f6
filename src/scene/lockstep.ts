/** Work that pauses wherever it turns from writing to the page to reading it, or back. */
export type Steps = Generator<void, void>;

/** Takes a step of each in turn until all are done, so that the page is laid out once for all of them. */
export function runInLockstep(all: Steps[]): void {
  while (all.length) all = all.filter(takeStep);
}

/** Tells whether there are more. One that throws must not leave the others half done. */
function takeStep(steps: Steps): boolean {
  try {
    return !steps.next().done;
  } catch (error) {
    reportError(error);
    return false;
  }
}
