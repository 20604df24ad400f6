import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the first of `names` on the PATH. */
export function programAt(variable, names, debianPackage) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] || paths.find(existsSync);
  if (path) return path;
  throw new Error(
    `${names[0]} was not found. Install it (on Debian: apt-get install ${debianPackage}), or set ${variable}.`,
  );
}
