// The declarations of a `style` attribute, changed one at a time so that the rest stay as typed.

/** Up to a semicolon that is not within quotes or brackets. */
const DECLARATION = /(?:"[^"]*"|'[^']*'|\([^)]*\)|[^;])+/g;

const nameOf = (declaration: string): string => declaration.split(':', 1)[0].trim().toLowerCase();

export function declared(style = '', name: string): string | undefined {
  const found = style.match(DECLARATION)?.findLast((each) => nameOf(each) === name);
  return found?.slice(found.indexOf(':') + 1).trim();
}

/** An empty value takes the declaration out. */
export function withDeclaration(style = '', name: string, value: string): string {
  const list: string[] = style.match(DECLARATION)?.filter((each) => each.trim()) ?? [];
  const index = list.findLastIndex((each) => nameOf(each) === name);
  if (index < 0) list.push(` ${name}: ${value}`);
  else list[index] = `${/^\s*/.exec(list[index])![0]}${name}: ${value}`;
  return list
    .filter((each) => value || nameOf(each) !== name)
    .join(';')
    .trim();
}
