import { readFileSync } from 'node:fs';

const kebab = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Reads `@attribute(type, default)`, the one place where each attribute is declared. */
const attributes = {
  name: 'attributes',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const declaration = moduleDoc.declarations.find(({ name }) => name === node.name.getText());
    for (const member of node.members) {
      const call = member.modifiers?.find(ts.isDecorator)?.expression;
      if (call?.expression?.getText() !== 'attribute') continue;
      const field = declaration.members.find(({ name }) => name === member.name.getText());
      const byDefault = call.arguments[1]?.getText().replace(/^Object\.freeze\((.*)\)$/, '$1');
      field.attribute = kebab(field.name);
      const computed = byDefault?.includes('=>');
      field.default = computed
        ? undefined
        : byDefault?.replace(/\bDEFAULT_\w+/, (name) => tuned(name));
      const { attribute: name, name: fieldName, type, description } = field;
      (declaration.attributes ??= []).push({
        name,
        fieldName,
        type,
        default: field.default?.replace(/^\{ x: (.*), y: (.*) \}$/, "'$1 $2'"),
        description,
      });
    }
  },
};

const tuned = (name) =>
  new RegExp(`${name} = (.*);`).exec(readFileSync('src/engine/tuning.ts', 'utf8'))[1];

/** Keeps what is public, under the paths at which it is published. */
const published = {
  name: 'published',
  packageLinkPhase({ customElementsManifest: manifest }) {
    for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
      declaration.events &&= declaration.events.filter(({ description }) => description);
      declaration.members &&= declaration.members.filter(
        (member) =>
          member.name &&
          !member.static &&
          !member.name.startsWith('#') &&
          member.privacy !== 'protected',
      );
    }
    const modules = manifest.modules
      .filter((module) => module.declarations.some((declaration) => declaration.tagName))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    manifest.modules = JSON.parse(
      JSON.stringify(modules).replace(/"\/?src\/([^"]*)\.[jt]s"/g, '"dist/$1.js"'),
    );
  },
};

export default {
  globs: ['src/elements/**/*.ts'],
  packagejson: false,
  plugins: [attributes, published],
};
