import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from '../browser.mjs';
import { findRetainers } from '../retainers.mjs';

const protocols = new WeakMap();

function protocolOf(session) {
  const page = session.browser.getPage(session.id);
  if (!protocols.has(page)) protocols.set(page, page.createCDPSession());
  return protocols.get(page);
}

const send = async (session, method, parameters) =>
  (await protocolOf(session)).send(method, parameters);

export function createLauncher() {
  const launcher = chromeLauncher({ launchOptions });
  // Each file gets a new tab. A used one keeps its emulation, and after two fingers hears no more touches.
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

export const commands = {
  devtools: (session, { method, parameters }) => send(session, method, parameters),
  emulate: (session, { media = '', ...features }) =>
    send(session, 'Emulation.setEmulatedMedia', {
      media,
      features: Object.entries(features).map(([name, value]) => ({ name, value })),
    }),
  // With the same size, the page would not hear of the change.
  pixelRatio: (session, { ratio }) =>
    send(session, 'Emulation.setDeviceMetricsOverride', {
      width: 796 + 4 * ratio,
      height: 600,
      deviceScaleFactor: ratio,
      mobile: false,
    }),
  touchScreen: (session, { enabled }) =>
    send(session, 'Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 }),
  screenshot: async (session) => (await send(session, 'Page.captureScreenshot')).data,
  collectGarbage: (session) => send(session, 'HeapProfiler.collectGarbage'),
  findRetainers: async (session) => findRetainers(await protocolOf(session)),
  saveTo: (session, downloadPath) =>
    send(session, 'Browser.setDownloadBehavior', { behavior: 'allow', downloadPath }),
};
