import { chromeLauncher } from '@web/test-runner-chrome';
import { programAt } from './programs.mjs';

const launchOptions = {
  browser: 'firefox',
  executablePath: programAt('FIREFOX_PATH', ['firefox', 'firefox-esr'], 'firefox-esr'),
  // WebDriver BiDi cannot emulate media yet, but the browser's own window can.
  args: ['--remote-allow-system-access'],
  extraPrefsFirefox: {
    'browser.download.alwaysOpenPanel': false,
    // A saved PDF would open in a new tab, and the test's own, behind it, would get no more frames.
    'pdfjs.disabled': true,
    'widget.gtk.overlay-scrollbars.enabled': true,
    'ui.useOverlayScrollbars': 1,
  },
};

export const createLauncher = () =>
  Object.assign(chromeLauncher({ launchOptions }), {
    name: 'Firefox',
  });

const pageOf = (session) => session.browser.getPage(session.id);

async function send(session, method, parameters) {
  return (await pageOf(session).browser().connection.send(method, parameters)).result;
}

async function inBrowserWindow(session, expression) {
  const { contexts } = await send(session, 'browsingContext.getTree', { 'moz:scope': 'chrome' });
  for (const { context, url } of contexts) {
    if (!url.endsWith('/browser.xhtml')) continue;
    const { exceptionDetails } = await send(session, 'script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
  }
}

const override = (session, values) =>
  inBrowserWindow(
    session,
    `for (const tab of gBrowser.browsers) Object.assign(tab.browsingContext, ${JSON.stringify(values)})`,
  );

export const commands = {
  act: (session, { actions }) =>
    send(session, 'input.performActions', { context: pageOf(session).mainFrame()._id, actions }),
  emulate: (session, features) =>
    override(session, {
      mediumOverride: features.media ?? '',
      prefersColorSchemeOverride: features['prefers-color-scheme'] ?? 'none',
      prefersReducedMotionOverride: features['prefers-reduced-motion'] ?? 'none',
      forcedColorsOverride: features['forced-colors'] ?? 'none',
    }),
  pixelRatio: (session, { ratio }) =>
    pageOf(session).setViewport({ width: 800, height: 600, deviceScaleFactor: ratio }),
  touchScreen: (session, { enabled }) =>
    override(session, { touchEventsOverride: enabled ? 'enabled' : 'none' }),
  screenshot: (session) =>
    pageOf(session).screenshot({ encoding: 'base64', captureBeyondViewport: false }),
  collectGarbage: (session) =>
    inBrowserWindow(session, `Services.obs.notifyObservers(null, 'child-mmu-request')`),
  saveTo: (session, destinationFolder) =>
    send(session, 'browser.setDownloadBehavior', {
      downloadBehavior: { type: 'allowed', destinationFolder },
    }),
};
