// The designer's page in a tab of its own, used as a visitor would.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve, visit } from '../adoption/pages.mjs';
import { ROOT, scratch } from '../adoption/support.mjs';
import { fillStorage } from './storage.js';

/** Each port is an origin, with storage of its own. */
export const newSite = async () => `${await serve(ROOT)}/demo/designer.html`;

/** Lets a test stop a tab's news of storage. On `window`, Chromium calls listeners as they were added. */
const deafen = () =>
  addEventListener('storage', (event) => {
    if (window.isDeaf && event.isTrusted) event.stopImmediatePropagation();
  });

export const inTab = (url, use) => visit(url, (page) => useTab(page, use), deafen);

async function useTab(page, use) {
  const inside = (selector) => `spring-designer >>> ${selector}`;
  const ready = () => page.waitForFunction(() => document.querySelector('spring-designer').panel);
  const tab = {
    page,
    /** The type of each dialog that the browser has shown. All are accepted. */
    dialogs: [],
    fillStorage: () => page.evaluate(fillStorage),
    markup: () => page.$eval('spring-designer', ({ markup }) => markup),
    read: (selector, name = 'value') =>
      page.$eval(inside(selector), (each, key) => each[key], name),
    async click(selector, options) {
      await page.bringToFront();
      await (await page.waitForSelector(inside(selector))).click(options);
    },
    async reload() {
      await page.bringToFront();
      await page.reload();
      await ready();
    },
    async start(starter) {
      await tab.click('[title=New]');
      await tab.click(`dialog .starters > :nth-child(${starter})`);
    },
    async add(key) {
      await page.bringToFront();
      await page.focus(inside('.viewport'));
      await page.keyboard.type(`${key}\n`);
    },
    async scenes() {
      await tab.click('[title=Scenes]');
      const names = await page.$$eval(inside('dialog li b'), (all) =>
        all.map((b) => b.textContent),
      );
      await tab.click('dialog [title=Close]');
      return names;
    },
    async reopen(name) {
      await tab.click('[title=Scenes]');
      await tab.click(`dialog li:has([title="Delete ${name}"]) > :first-child`);
    },
    async remove(name) {
      await tab.click('[title=Scenes]');
      await tab.click(`[title="Delete ${name}"]`);
      await tab.click('dialog [title=Close]');
    },
    async open(name, bytes) {
      const [path, before] = [join(scratch(), name), await tab.markup()];
      writeFileSync(path, bytes);
      await (await page.$(inside('.bar [type=file]'))).uploadFile(path);
      await page.waitForFunction(
        (old) => document.querySelector('spring-designer').markup !== old,
        {},
        before,
      );
    },
    /** With the Export dialog open. Gives the file's path. */
    async download() {
      const downloadPath = scratch();
      const session = await page.createCDPSession();
      await session.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath,
        eventsEnabled: true,
      });
      const done = new Promise((resolve) =>
        session.on('Browser.downloadProgress', ({ state }) => state === 'inProgress' || resolve()),
      );
      await tab.click('[title=Download]');
      await done;
      await tab.click('dialog [title=Close]');
      return join(downloadPath, readdirSync(downloadPath)[0]);
    },
  };
  page.on('dialog', (dialog) => (tab.dialogs.push(dialog.type()), dialog.accept()));
  await page.setViewport({ width: 1200, height: 800 });
  await ready();
  await use(tab);
}

/** Places in the dialog of new scenes. */
export const [EMPTY, PENDULUM, LINE] = [1, 2, 4];
