import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { programAt } from './programs.mjs';

const program = programAt('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver');
const active = new Set();
let driver;
let address;
let starting;

async function send(path, body, method = 'POST') {
  const response = await fetch(address + path, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function start() {
  const port = await freePort();
  address = `http://127.0.0.1:${port}`;
  driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  while (!(await send('/status', undefined, 'GET').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${program} stopped as it started.`);
    await sleep(50);
  }
  const { sessionId } = await send('/session', { capabilities: {} });
  address += `/session/${sessionId}`;
  const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
  const [sides, bars] = await send('/execute/sync', { script, args: [] });
  await send('/window/rect', { x: 0, y: 0, width: 800 + sides, height: 600 + bars });
}

/** WebKitGTK's own small browser, over classic WebDriver. It needs a display. */
export const launcher = {
  name: 'WebKit',
  type: 'webdriver',
  async startSession(id, url) {
    active.add(id);
    await (starting ??= start());
    await send('/url', { url });
  },
  async stopSession(id) {
    await send('/url', { url: 'about:blank' });
    active.delete(id);
    return {};
  },
  isActive: (id) => active.has(id),
  getBrowserUrl: () => send('/url', undefined, 'GET'),
  async stop() {
    await starting?.then(() => send('', undefined, 'DELETE')).finally(() => driver.kill());
  },
};

export const commands = {
  act: (session, { actions }) => send('/actions', { actions }),
};
