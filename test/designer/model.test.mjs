// Random work in two tabs, against a plain model of what the user has been told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inTab, newSite } from './tabs.mjs';

const STEPS = Number(process.env.STEPS ?? 80);
const SEEDS = (process.env.SEEDS ?? '1 2 3').split(' ').map(Number);

/** Runs in a page: does one thing through the designer's own controls, and tells what it shows. */
async function act(action, argument) {
  const designer = document.querySelector('spring-designer');
  const $ = (selector) => designer.shadowRoot.querySelector(selector);
  const press = (selector) => ($(selector).click(), designer.updateComplete);
  async function inDialog(name, use) {
    await press(`[title=${name}]`);
    const result = use($('dialog'));
    // A tab in the background has no frames, which the closing of a dialog waits for.
    $('dialog').close();
    $('dialog').dispatchEvent(new Event('close'));
    await designer.updateComplete;
    return result;
  }
  const rowsOf = (dialog) => [...dialog.querySelectorAll('li > :first-child')];
  const nameOf = (row) => row.querySelector('b').textContent;

  if (action === 'edit') {
    $('.source textarea').value += argument;
    $('.source textarea').dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste' }));
  }
  if (action === 'undo' || action === 'redo') designer[action]();
  if (action === 'new') await inDialog('New', () => $('dialog .starters button').click());
  if (action === 'switch')
    await inDialog('Scenes', (list) =>
      rowsOf(list)
        .find((row) => nameOf(row) === argument)
        .click(),
    );
  const names = await inDialog('Scenes', (list) => rowsOf(list).map(nameOf));
  const saved = Object.entries(localStorage)
    .flatMap(([key, json]) => (key.startsWith('spring-designer') ? JSON.parse(json) : []))
    .map(({ markup }) => markup);
  const warning = $('.bar strong')?.textContent ?? '';
  return { text: designer.markup, name: $('.name').value, names, saved, warning };
}

/** Waits until a tab has had the storage events for all that another has done. They come in order. */
async function hears(listener, speaker) {
  await listener.page.evaluate(() => {
    window.heard = new Promise((resolve) =>
      addEventListener('storage', ({ key }) => key === 'bell' && resolve()),
    );
  });
  // Always of one length, so that it also fits a full store.
  await speaker.page.evaluate(() => (localStorage.bell = localStorage.bell === 'a' ? 'b' : 'a'));
  await listener.page.evaluate(() => window.heard);
}

/** Each edit appends a comment of its own, so a text tells its whole history. */
async function work(tabs, seed) {
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const ACTIONS = 'edit edit edit edit undo undo redo new switch switch reload storage'.split(' ');
  const look = (tab, ...deed) => tab.page.evaluate(act, ...deed);
  const [{ text: blank }] = await Promise.all(tabs.map((tab) => look(tab, 'new')));
  /** The last text of every scene there has been. Only an edit, undo or redo of it replaces one. */
  const kept = [];
  const done = new Set();
  let fillers = [];
  await hears(...tabs);

  for (let step = 0; step < STEPS; step++) {
    const [tab, other] = random(3) ? tabs : tabs.toReversed();
    const action = ACTIONS[random(ACTIONS.length)];
    // The other tab may only now find room for a scene, which is no part of this step.
    const beside = await look(other);
    await hears(tab, other);
    const before = await look(tab);
    const place = `step ${step}, ${action}`;
    const mark = `<!--${step}-->`;
    if (action === 'switch' && !before.names.length) continue;
    if (action === 'reload') await tab.reload();
    if (action === 'storage' && fillers.length)
      await tab.page.evaluate(
        (keys) => keys.forEach((key) => localStorage.removeItem(key)),
        fillers.splice(0),
      );
    else if (action === 'storage') fillers = await tab.fillStorage();
    const target = action === 'switch' ? before.names[random(before.names.length)] : mark;
    const after = await look(tab, action, target);
    await hears(other, tab);

    const isChange = /edit|undo|redo/.test(action) && after.text !== before.text;
    const oneEditApart = (longer, shorter) =>
      assert.equal(longer.replace(/<!--\d+-->$/, ''), shorter, place);
    if (action === 'edit') assert.equal(after.text, before.text + mark, place);
    if (action === 'undo' && isChange) oneEditApart(before.text, after.text);
    if (action === 'redo' && isChange) oneEditApart(after.text, before.text);
    if (/reload|storage/.test(action)) assert.equal(after.text, before.text, place);
    if (action === 'new') assert.equal(after.text, blank, place);
    const besideAfter = await look(other);
    assert.equal(besideAfter.text, beside.text, `${place}: the other tab is left alone`);
    if (isChange) {
      if (kept.includes(before.text)) kept.splice(kept.indexOf(before.text), 1);
      kept.push(after.text);
    }
    if (isChange || after.text !== before.text) done.add(action);
    if (after.warning) done.add('warning');

    for (const { text, warning, saved } of [after, besideAfter])
      if (text !== blank && !warning.startsWith('Not saved'))
        assert.ok(saved.includes(text), `${place}: it is saved, or said not to be`);
    const replaced = before.saved.filter((text) => !after.saved.includes(text));
    if (!before.warning && !beside.warning)
      assert.ok(
        replaced.every((text) => isChange && text === before.text),
        `${place}: no other scene changes`,
      );
  }

  // With room again, all that was promised must be in storage.
  await tabs[0].page.evaluate(
    (keys) => keys.forEach((key) => localStorage.removeItem(key)),
    fillers,
  );
  for (const tab of tabs) await tab.reload();
  const { saved, warning } = await look(tabs[0]);
  assert.deepEqual(
    [kept.filter((text) => text !== blank && !saved.includes(text)), warning],
    [[], ''],
  );
  assert.ok(['edit', 'undo', 'new', 'switch', 'warning'].every((each) => done.has(each)));
}

for (const seed of SEEDS)
  test(`edits, undos, switches, reloads, two tabs and a full store lose nothing: seed ${seed}`, async () => {
    const url = await newSite();
    await inTab(url, (first) => inTab(url, (second) => work([first, second], seed)));
  });
