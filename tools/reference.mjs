// Writes docs/elements.md from the manifest.
import { readFileSync, writeFileSync } from 'node:fs';

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const code = (text) => (text ? `\`${text}\`` : '');

function table(title, columns, entries, cellsOf) {
  if (!entries?.length) return [];
  const row = (cells) =>
    `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  const header = [title, ...columns];
  return [
    row(header),
    row(header.map(() => '---')),
    ...entries.map((entry) => row(cellsOf(entry))),
    '',
  ];
}

function section(element) {
  const { tagName, description, attributes, members, events } = element;
  const others = members.filter(
    (member) => !attributes?.some(({ fieldName }) => fieldName === member.name),
  );
  const signature = ({ kind, name, parameters = [] }) =>
    kind === 'method' ? `${name}(${parameters.map((each) => each.name).join(', ')})` : name;
  const styling = [
    ...(element.cssProperties ?? []),
    ...(element.cssParts ?? []).map((part) => ({ ...part, name: `::part(${part.name})` })),
    ...(element.cssStates ?? []).map((state) => ({ ...state, name: `:state(${state.name})` })),
  ];
  const withDefault = (entry) => [
    code(entry.name),
    code(entry.default?.replaceAll("'", '')),
    entry.description,
  ];
  return [
    `## \`<${tagName}>\`\n\n${description}\n`,
    ...table('Attribute', ['Default', 'Meaning'], attributes, withDefault),
    ...table('Property or method', ['Meaning'], others, (member) => [
      code(signature(member)),
      member.description,
    ]),
    ...table('Event', ['When'], events, (event) => [code(event.name), event.description]),
    ...table('Styling', ['Default', 'Meaning'], styling, withDefault),
  ];
}

const elements = modules.flatMap((module) => module.declarations).filter(({ tagName }) => tagName);
const intro =
  '# Element reference\n\nGenerated from the source by `npm run manifest`. Each attribute also has a camelCase property; ' +
  '[the guide](guide.md) says how values are written and what events carry.\n';
writeFileSync('docs/elements.md', [intro, ...elements.flatMap(section)].join('\n'));
