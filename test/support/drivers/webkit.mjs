import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { programAt } from './programs.mjs';

const DRIVER = programAt('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver');
const XVFB = programAt('XVFB_PATH', ['Xvfb'], 'xvfb');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's own small browser, over classic WebDriver, on a display of its own. */
class WebKitLauncher {
  name = 'WebKit';
  type = 'webdriver';
  #children = [];
  #address;
  #session = '';
  #starting;

  async send(path, body, method = 'POST') {
    const url = this.#address + this.#session + path;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }

  async startSession(id, url) {
    await (this.#starting ??= this.#start());
    // A new window for each file: an old one keeps its download bar, and its focus in the toolbar.
    this.#session = `/session/${(await this.send('/session', { capabilities: {} })).sessionId}`;
    await this.#fitPage(800, 600);
    await this.send('/url', { url });
  }

  async stopSession() {
    try {
      if (this.#session) await this.send('', undefined, 'DELETE');
    } finally {
      this.#session = '';
    }
    return {};
  }

  getBrowserUrl() {
    return this.send('/url', undefined, 'GET');
  }

  async stop() {
    await this.stopSession();
    for (const child of this.#children) child.kill();
  }

  #spawn(...command) {
    const child = spawn(...command);
    this.#children.push(child);
    process.on('exit', () => child.kill());
    return child;
  }

  async #start() {
    // Xvfb finds a free display, and prints its number once it is ready.
    const options = '-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset'.split(' ');
    const { stdout } = this.#spawn(XVFB, options, { stdio: ['ignore', 'pipe', 'ignore'] });
    const [display] = await once(stdout, 'data');
    const port = await freePort();
    this.#address = `http://127.0.0.1:${port}`;
    const env = {
      ...process.env,
      DISPLAY: `:${parseInt(display)}`,
      GDK_BACKEND: 'x11',
      // Under C.UTF-8, WebKit gives pages "C" as their language, which Intl refuses.
      LC_ALL: 'C',
      // With no GPU, painting through OpenGL is so slow that the gallery's tests time out.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    };
    const driver = this.#spawn(DRIVER, [`--port=${port}`], { env, stdio: 'ignore' });
    while (!(await this.send('/status', undefined, 'GET').catch(() => false))) {
      if (driver.exitCode !== null) throw new Error(`${DRIVER} stopped as it started.`);
      await sleep(50);
    }
  }

  /** WebDriver sizes the window, whose bars take an unknown share, and the page follows later. */
  async #fitPage(width, height) {
    const script = 'return [innerWidth, innerHeight]';
    for (let tries = 0; tries < 50; tries++) {
      const [innerWidth, innerHeight] = await this.send('/execute/sync', { script, args: [] });
      if (innerWidth === width && innerHeight === height) return;
      const outer = await this.send('/window/rect', undefined, 'GET');
      await this.send('/window/rect', {
        width: outer.width + width - innerWidth,
        height: outer.height + height - innerHeight,
      });
      await sleep(200);
    }
    throw new Error(`WebKit's page would not become ${width} × ${height}.`);
  }
}

export const createLauncher = () => new WebKitLauncher();

export const commands = {
  act: ({ browser }, { actions }) => browser.send('/actions', { actions }),
  screenshot: ({ browser }) => browser.send('/screenshot', undefined, 'GET'),
};
