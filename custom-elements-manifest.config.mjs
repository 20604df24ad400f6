import { readdirSync, readFileSync } from 'node:fs';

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
        ...syntaxOf(call.arguments[0].getText()),
      });
    }
  },
};

/** The analyzer takes any `a.b = c` in a constructor for a field `b`, whatever `a` is. */
const declaredOnly = {
  name: 'declared-only',
  analyzePhase({ ts, node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    const declaration = moduleDoc.declarations.find(({ name }) => name === node.name.getText());
    const declared = node.members.map((member) => member.name?.getText());
    declaration.members &&= declaration.members.filter(({ name }) => declared.includes(name));
  },
};

const SOURCE = readdirSync('src', { recursive: true })
  .filter((file) => /^(elements|engine).*\.ts$/.test(file))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

/** For editors: the name of the value type that reads an attribute, and the words that it takes. */
function syntaxOf(type) {
  const call =
    new RegExp(`const ${/^\w+/.exec(type)} = (keyword\\([^)]*)`).exec(SOURCE)?.[1] ?? type;
  const [syntax] = /^\w+/.exec(call);
  const spelled = call.replace(/\bSIDES\b/, () => /const SIDES = (.*);/.exec(SOURCE)[1]);
  const keywords = [...spelled.matchAll(/'([\w-]+)'/g)].map(([, word]) => word);
  return { syntax, ...(keywords.length && { keywords }) };
}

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
  globs: ['src/elements/**/*.ts', 'src/designer/spring-designer.ts'],
  packagejson: false,
  plugins: [attributes, declaredOnly, published],
};
