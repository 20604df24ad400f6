// What docs/install.md tells a new user to do, in an empty project outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { entries } from '../../tools/manifest.mjs';
import { readScenes } from '../../website/scenes.mjs';
import { pull, serve, visit } from './pages.mjs';
import { codeBlock, importTool, ROOT, run, scratch } from './support.mjs';

const SCRIPT = /<script[^]*?<\/script>/;
const EXAMPLE = codeBlock('README.md', '<spring-panel');
const IMPORT_MAP = SCRIPT.exec(codeBlock('docs/install.md', 'importmap'))[0];
const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const importing = (...names) =>
  `<script type="module">${names.map((name) => `import '${name}';`).join('')}</script>`;

/** A copy of the working tree, so that changes are tested before they are committed. */
function checkout() {
  const folder = scratch();
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

/** From the last build; the install from git tests `prepare`. */
function pack() {
  const folder = checkout();
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  // npm 10 would run it in spite of --ignore-scripts.
  run(folder, 'npm', 'pkg', 'delete', 'scripts.prepare');
  return join(folder, run(folder, 'npm', 'pack', '--silent').trim());
}

const TARBALL = pack();
const tarball = () => TARBALL;

function repository() {
  const folder = checkout();
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@localhost'];
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'test');
  return `git+${pathToFileURL(folder)}`;
}

/** The button hangs below the hook, follows a real drag, and springs back. */
async function playWithExample(page) {
  const item = await page.waitForSelector('spring-item:defined');
  const atRest = async () => {
    await item.evaluate(({ parentElement: panel }) =>
      panel.updateComplete.then(() => panel.settle()),
    );
    const { x, y, width, height } = await item.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = await atRest();
  assert.ok(Math.abs(start.x - 400) < 1 && start.y > 128 && start.y < 200, JSON.stringify(start));
  await pull(page, item, { x: 150, y: 60 });
  await page.waitForFunction((held) => held.getBoundingClientRect().x > 450, {}, item);
  await page.mouse.up();
  const end = await atRest();
  assert.ok(Math.hypot(end.x - start.x, end.y - start.y) < 2, JSON.stringify(end));
}

/** Every scene has its tags and its code, and the feed's parser has run. */
async function runScenes(page) {
  for (const { markup } of readScenes()) {
    // Modules run in the order of their insertion, so the last one says that the scene's has.
    await page.evaluate((html) => {
      const end =
        '<script type="module">document.body.append(document.createElement("hr"))</script>';
      document.body.replaceChildren(document.createRange().createContextualFragment(html + end));
    }, markup);
    await page.waitForSelector('body > script + hr');
    await page.waitForFunction(
      () => !document.querySelector('spring-feed:not(:has(spring-item)), :not(:defined)'),
    );
    await page.$$eval('spring-panel', async (panels) => {
      for (const panel of panels) await panel.updateComplete.then(() => panel.advance(0.1));
    });
  }
}

for (const [source, make] of Object.entries({ 'the tarball': tarball, 'a git URL': repository })) {
  describe(`installed from ${source}`, () => {
    const project = scratch();
    const write = (file, text) => writeFileSync(join(project, file), text);
    const writeExample = (scripts) =>
      write('index.html', `<!doctype html>${EXAMPLE.replace(SCRIPT, scripts)}`);

    before(() => {
      write('package.json', '{ "private": true }');
      run(project, 'npm', 'install', '--prefer-offline', '--no-audit', make());
    });

    it('has every file that its docs link to', () => {
      const root = join(project, 'node_modules/spring-panel');
      const pages = readdirSync(root, { recursive: true }).filter((file) =>
        /^(docs\/)?[^/]+\.md$/.test(file),
      );
      const targets = pages.flatMap((page) =>
        Array.from(
          readFileSync(join(root, page), 'utf8').matchAll(/\]\(([^):#]+)[#)]/g),
          ([, path]) => join(dirname(page), path),
        ),
      );
      assert.ok(targets.length > 100);
      assert.deepEqual(
        targets.filter((target) => !existsSync(join(root, target))),
        [],
      );
    });

    it("runs the README's example through a bundler", async () => {
      writeExample(importing('spring-panel'));
      run(project, 'vite', 'build');
      await visit(await serve(join(project, 'dist')), playWithExample);
    });

    it("runs it through the bundler's development server", async () => {
      writeExample(importing('spring-panel'));
      const { createServer } = await importTool('vite');
      const options = { root: project, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } };
      const server = await (await createServer(options)).listen();
      after(() => server.close());
      await visit(server.resolvedUrls.local[0], playWithExample);
    });

    it('runs it through an import map', async () => {
      writeExample(IMPORT_MAP + importing('spring-panel'));
      await visit(await serve(project), playWithExample);
    });

    it('runs it by the CDN file from another origin, which also serves the add-ons', async () => {
      const files = join(project, 'node_modules/spring-panel/dist/cdn');
      const cdn = await serve(files, { 'access-control-allow-origin': '*' });
      writeExample(`<script type="module" src="${cdn}/spring-panel.js"></script>`);
      await visit(await serve(project), async (page) => {
        await playWithExample(page);
        await page.evaluate(() => document.body.append(document.createElement('spring-flip')));
        await page.waitForSelector('spring-flip:defined');
      });
    });

    if (make !== tarball) return;

    const everything = importing(...entries.map(({ name }) => name));

    it('runs every scene from a development bundle of every entry, with no warning', async () => {
      write(
        'index.html',
        `<!doctype html>${everything}${importing('spring-panel/spring-panel.css')}`,
      );
      run(project, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development');
      await visit(await serve(join(project, 'dist')), runScenes);
    });

    it('runs every scene through the import map, with a line added for each entry', async () => {
      const { imports } = JSON.parse(IMPORT_MAP.replace(/<.*?>/g, ''));
      for (const { name, file } of entries) imports[name] ??= `/node_modules/spring-panel/${file}`;
      const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
      write('mapped.html', `<!doctype html>${map}${everything}`);
      await visit(`${await serve(project)}/mapped.html`, async (page) => {
        await runScenes(page);
        // Also those that only a click would fetch.
        const libraries = Object.keys(dependencies).filter((name) => name in imports);
        await page.evaluate(
          (names) => Promise.all(names.map((name) => import(name))).then(() => {}),
          libraries,
        );
      });
    });
  });
}

it('the import map has each dependency of the package', () => {
  const missing = Object.keys(dependencies).filter(
    (name) => !IMPORT_MAP.includes(`/node_modules/${name}/`),
  );
  assert.deepEqual(missing, []);
});

it('publint and are-the-types-wrong find nothing in the tarball', () => {
  run(ROOT, 'publint', TARBALL, '--strict');
  // These are for a <script> and a <link>, which have no use for types.
  const untyped = ['./dist/spring-panel.standalone.js', './spring-panel.css'];
  run(ROOT, 'attw', TARBALL, '--profile', 'esm-only', '--exclude-entrypoints', ...untyped);
});
