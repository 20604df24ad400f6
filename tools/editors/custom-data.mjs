import ts from 'typescript';
import { elements } from '../manifest.mjs';

const declarationOf = ({ path }) => path.replace(/\.js$/, '.d.ts');

/** The manifest names a type such as `Grab`; only the compiler knows its words. */
function completions(checker, type) {
  const given = checker.getNonNullableType(type);
  if (given.flags & ts.TypeFlags.Boolean) return { valueSet: 'v' };
  const words = (given.isUnion() ? given.types : [given]).filter((each) => each.isStringLiteral());
  return words.length ? { values: words.map(({ value }) => ({ name: value })) } : {};
}

/** The tags, their attributes and their keywords, in VS Code's custom data format. */
export function htmlCustomData() {
  const options = { strict: true, lib: ['lib.es2023.d.ts'], types: [] };
  const program = ts.createProgram(elements.map(declarationOf), options);
  const checker = program.getTypeChecker();

  const tags = elements.map((element) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(declarationOf(element)));
    const instance = checker.getDeclaredTypeOfSymbol(module.exports.get(element.name));
    const attributes = (element.attributes ?? []).map((attribute) => {
      const { name, fieldName = name, description = '', default: byDefault } = attribute;
      const note = byDefault ? `\n\nDefault: \`${byDefault.replaceAll("'", '')}\`` : '';
      return {
        name,
        description: markdown(description + note),
        ...completions(checker, checker.getTypeOfSymbol(instance.getProperty(fieldName))),
      };
    });
    return { name: element.tagName, description: markdown(element.description), attributes };
  });
  return { version: 1.1, tags };
}

const markdown = (value) => ({ kind: 'markdown', value });
