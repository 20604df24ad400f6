// Test runners give components a simulated DOM. A page's globals can be set only once in a process,
// so each case has its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { codeBlock } from '../adoption/support.mjs';

function runIn(dom, input) {
  const args = ['--import', './test/package/simulated-dom.mjs', '--input-type=module'];
  const options = { input, env: { ...process.env, DOM: dom }, encoding: 'utf8', timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  assert.deepEqual({ output: stdout + stderr, status }, { output: '', status: 0 });
}

for (const dom of ['jsdom', 'happy-dom', 'jsdom with mocks', 'happy-dom with mocks']) {
  describe(`under ${dom}`, () => {
    it('every tag is inert', () => runIn(dom, "import './test/package/use-every-tag.mjs';"));

    it("the manual's unit test passes", () => {
      const runner = `
        import assert from 'node:assert/strict';
        const test = (title, run) => run();
        const expect = (actual) => ({ toEqual: (wanted) => assert.deepEqual(actual, wanted) });`;
      runIn(dom, runner + codeBlock('docs/frameworks.md', "new CustomEvent('spring-sort'"));
    });
  });
}
