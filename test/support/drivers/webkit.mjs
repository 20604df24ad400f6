import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { programAt } from './programs.mjs';

const program = programAt('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver');
const active = new Set();
let driver;
let address;
let session = '';
let starting;

async function send(path, body, method = 'POST') {
  const response = await fetch(address + session + path, { method, body: JSON.stringify(body) });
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

/** WebDriver sizes the window, whose bars take an unknown share, and the page follows later. */
async function fitPage(width, height) {
  const script = 'return [innerWidth, innerHeight]';
  for (let tries = 0; tries < 50; tries++) {
    const [innerWidth, innerHeight] = await send('/execute/sync', { script, args: [] });
    if (innerWidth === width && innerHeight === height) return;
    const outer = await send('/window/rect', undefined, 'GET');
    await send('/window/rect', {
      width: outer.width + width - innerWidth,
      height: outer.height + height - innerHeight,
    });
    await sleep(200);
  }
  throw new Error(`WebKit's page would not become ${width} × ${height}.`);
}

async function start() {
  const port = await freePort();
  address = `http://127.0.0.1:${port}`;
  const env = {
    ...process.env,
    // Under C.UTF-8, WebKit gives pages "C" as their language, which Intl refuses.
    LC_ALL: 'C',
    // With no GPU, painting through OpenGL is so slow that the gallery's tests time out.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
  };
  driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  while (!(await send('/status', undefined, 'GET').catch(() => false))) {
    if (driver.exitCode !== null) throw new Error(`${program} stopped as it started.`);
    await sleep(50);
  }
}

/** WebKitGTK's own small browser, over classic WebDriver. It needs a display. */
export const launcher = {
  name: 'WebKit',
  type: 'webdriver',
  async startSession(id, url) {
    active.add(id);
    await (starting ??= start());
    // A new window for each file: an old one keeps its download bar, and its focus in the toolbar.
    session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await fitPage(800, 600);
    await send('/url', { url });
  },
  async stopSession(id) {
    await send('', undefined, 'DELETE');
    session = '';
    active.delete(id);
    return {};
  },
  isActive: (id) => active.has(id),
  getBrowserUrl: () => send('/url', undefined, 'GET'),
  async stop() {
    if (session) await send('', undefined, 'DELETE');
    driver?.kill();
  },
};

export const commands = {
  act: (session, { actions }) => send('/actions', { actions }),
};
