const sessions = new WeakMap();

/** Lets tests use the DevTools protocol, for real input and emulation. Takes a list of calls. */
export const devtoolsPlugin = {
  name: 'devtools',
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const page = session.browser.getPage(session.id);
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    for (const [method, parameters] of payload) await sessions.get(page).send(method, parameters);
    return true;
  },
};
