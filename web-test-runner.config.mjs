import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './test/support/browser.mjs';
import { devtoolsPlugin, downloadsPlugin } from './test/support/commands.mjs';
import { mockSite } from './test/support/mock-site.mjs';

// Each test file gets the library from the CDN script, the build that differs most from the source.
const imports = {
  'spring-panel': '/dist/cdn/spring-panel.js',
  'spring-panel/engine': '/dist/engine/index.js',
};

export default {
  files: ['test/**/*.test.js', '!test/bench/**'],
  nodeResolve: true,
  // Real mouse input needs its page in front.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions })],
  middleware: [mockSite],
  plugins: [
    devtoolsPlugin,
    downloadsPlugin,
    { name: 'built-library', resolveImport: ({ source }) => imports[source] },
  ],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 300_000,
  filterBrowserLogs: ({ args }) => !/^(Lit is in dev mode|<(spring|clothes)-)/.test(args[0]),
};
