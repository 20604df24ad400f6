import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Its package has the heavy tools, so that an install from git need not fetch them. */
export const APPS = join(ROOT, 'demo/frameworks');

export const importTool = (name) =>
  import(pathToFileURL(createRequire(join(APPS, 'package.json')).resolve(name)));

/** Runs a command as from a new terminal: with none of the settings that `npm run` passes down. */
export function attempt(cwd, command, ...args) {
  const env = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV)/.test(name));
  const PATH = join(APPS, 'node_modules/.bin') + delimiter + process.env.PATH;
  const options = { cwd, encoding: 'utf8', env: { ...Object.fromEntries(env), PATH } };
  const { error, status, stdout, stderr } = spawnSync(command, args, options);
  if (error) throw error;
  return { status, stdout, output: stdout + stderr };
}

export function run(...command) {
  const { status, stdout, output } = attempt(...command);
  if (status !== 0) throw new Error(`${command.slice(1).join(' ')} failed:\n${output}`);
  return stdout;
}

/** An empty folder, by default outside the checkout, that lasts until the test's end. */
export function scratch(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'scratch-'));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The first fenced block in a Markdown file that contains this text. */
export function codeBlock(file, text) {
  const blocks = readFileSync(join(ROOT, file), 'utf8').matchAll(/^```\w+\n([^]*?)^```/gm);
  const block = [...blocks].find(([, code]) => code.includes(text));
  if (!block) throw new Error(`${file} has no example with ${text}`);
  return block[1];
}
