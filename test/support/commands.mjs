import { unzipSync } from 'fflate';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const protocols = new WeakMap();

async function protocolOf(session) {
  const page = session.browser.getPage(session.id);
  if (!protocols.has(page)) protocols.set(page, await page.createCDPSession());
  return protocols.get(page);
}

/** Lets tests use the DevTools protocol, for real input and emulation. */
export const devtoolsPlugin = {
  name: 'devtools',
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const protocol = await protocolOf(session);
    return protocol.send(payload.method, payload.parameters);
  },
};

const folder = mkdtempSync(join(tmpdir(), 'spring-panel-downloads-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Waits for `count` files to be saved, and gives and removes all that were. Zips come unpacked. */
export const downloadsPlugin = {
  name: 'downloads',
  async executeCommand({ command, payload, session }) {
    if (command !== 'downloads') return undefined;
    await (
      await protocolOf(session)
    ).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
    const finished = () => readdirSync(folder).filter((name) => !/^\.|\.crdownload$/.test(name));
    for (let tries = 0; tries < 200 && finished().length < payload.count; tries++) await sleep(50);
    const lists = (files) =>
      Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, [...bytes]]));
    const files = finished().map((name) => {
      const bytes = readFileSync(join(folder, name));
      rmSync(join(folder, name));
      return [name, name.endsWith('.zip') ? lists(unzipSync(bytes)) : [...bytes]];
    });
    return Object.fromEntries(files);
  },
};
