import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { elements, entries, exported } from './manifest.mjs';

export const RECORD = 'test/package/surface.txt';

export const recorded = () => readFileSync(RECORD, 'utf8').split(/\r?\n/).filter(Boolean);

const KINDS = {
  attributes: 'attribute',
  events: 'event',
  slots: 'slot',
  cssParts: 'part',
  cssProperties: 'css-property',
  cssStates: 'state',
};

function ofElement(element) {
  const members = (element.members ?? []).flatMap(({ kind, name, readonly }) =>
    kind === 'method'
      ? `method ${name}`
      : [`property ${name}`, ...(readonly ? [] : [`setter ${name}`])],
  );
  const others = Object.entries(KINDS).flatMap(([key, kind]) =>
    (element[key] ?? []).map(({ name }) => `${kind} ${name || '(default)'}`),
  );
  return ['tag', ...members, ...others].map((line) => `<${element.tagName}> ${line}`);
}

/** Each entry's values and types, and the members of those that are not elements. */
function ofEntries() {
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    { lib: ['lib.es2023.d.ts'], types: [] },
  );
  const checker = program.getTypeChecker();
  const membersOf = (symbol) =>
    symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface) &&
    !elements.some(({ name }) => name === symbol.name)
      ? checker.getDeclaredTypeOfSymbol(symbol).getProperties().filter(isPublic)
      : [];

  return entries.flatMap(({ name: entry, types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types));
    return checker.getExportsOfModule(module).flatMap((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      return [
        `${entry} export ${alias.name}`,
        ...membersOf(symbol).map(({ name }) => `${entry} member ${alias.name}.${name}`),
      ];
    });
  });
}

const isPublic = ({ name, valueDeclaration: declaration }) =>
  !name.startsWith('#') &&
  !(
    declaration &&
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier
  );

/** One line for each name that users can rely on, from the manifest and the built package. */
export async function surface() {
  const values = await Promise.all(
    entries.map(async ({ name }) =>
      Object.keys(await import(name)).map((key) => `${name} value ${key}`),
    ),
  );
  const paths = exported.map(({ name }) => `${name} entry`);
  return [...paths, ...values.flat(), ...ofEntries(), ...elements.flatMap(ofElement)];
}
