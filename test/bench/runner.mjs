// Runs one engine in a thread of its own, so that no engine pays for another. In a shared thread
// each collects the others' garbage, and once Rapier has grown its memory, V8 adds a check to every
// access to a typed array.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { timeSteps } from './measure.mjs';

/** @param name A file in `engines/`. */
export function openRunner(name) {
  const worker = new Worker(new URL(import.meta.url), { workerData: name });
  const call = async (...message) => {
    worker.postMessage(message);
    return (await once(worker, 'message'))[0];
  };
  return {
    start: (kind, scene) => call('start', kind, scene),
    /** Gives the milliseconds per step, and the poses afterwards. */
    step: (steps) => call('step', steps),
    close: () => worker.terminate(),
  };
}

if (!isMainThread) {
  const engine = await import(`./engines/${workerData}.mjs`);
  let run;
  const verbs = {
    start: (kind, scene) => void (run = engine[kind](scene)),
    step: (steps) => ({ time: timeSteps(run, steps), poses: run.poses() }),
  };
  parentPort.on('message', ([verb, ...given]) => parentPort.postMessage(verbs[verb](...given)));
}
