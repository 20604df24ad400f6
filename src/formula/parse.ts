import jsep from 'jsep';
import { FormulaError, PRODUCT_HINT } from './error.js';
import { isValueName, OPERATORS } from './vocabulary.js';

const MAX_LENGTH = 1000;
/** Brackets, calls, signs and powers inside one another. */
const MAX_NESTING = 32;

/** The nodes of jsep's tree that a formula may have. `at` is the index where one starts. */
export type Term = { at?: number; bracketed?: boolean } & (
  | { type: 'Literal'; value: unknown }
  | { type: 'Identifier'; name: string }
  | { type: 'MemberExpression'; object: Term; property: Term; computed: boolean }
  | { type: 'CallExpression'; callee: Term; arguments: Term[] }
  | { type: 'UnaryExpression'; operator: string; argument: Term }
  | { type: 'BinaryExpression'; operator: string; left: Term; right: Term }
  | { type: 'ConditionalExpression'; test: Term; consequent: Term; alternate: Term }
);

/** jsep exports its parser class, but no type for it. */
interface Parser {
  index: number;
  readonly expr: string;
  readonly char: string;
  gobbleSpaces(): void;
  gobbleExpression(): Term | false;
  gobbleToken(): Term | false;
  gobbleTokenProperty(term: Term): Term;
  gobbleBinaryOp(): string | false;
  gobbleNumericLiteral(): Term;
  gobbleIdentifier(): Term;
  gobbleGroup(): Term;
  throwError(message: string): never;
}
const { Jsep } = jsep as unknown as { Jsep: new (text: string) => Parser };

const NUMBER = /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy;
const NAME = /[\p{L}_][\p{L}\d_]*/uy;
const HYPHENATED_ID = /(-[\p{L}\d_]+)+(?=\.\p{L})/uy;
const MARKED_ID = /#[\p{L}\d_-]+/uy;
const OPERATOR = /[<>=!]=|&&|\|\||[-+*/%<>≤≥≠]/y;
const VALUE = 'a number, a name or "("';
const SPELLINGS = new Map([
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
]);

/** Mathematics where jsep has JavaScript. As a subclass it leaves jsep's shared tables alone. */
class FormulaParser extends Jsep {
  #nesting = 0;

  whole(): Term {
    const term = this.#expression();
    if (this.char) this.#expect('an operator or the end');
    return term;
  }

  /** Takes powers with their base, so that they bind tighter than a sign, and from the right. */
  override gobbleToken(): Term {
    this.gobbleSpaces();
    const at = this.index;
    if (this.#nesting++ > MAX_NESTING)
      throw new FormulaError(`at most ${MAX_NESTING} levels of nesting`, at);
    const operator = this.#take(/[-+!]/y);
    const term: Term = operator
      ? { type: 'UnaryExpression', operator, argument: this.gobbleToken() }
      : this.#raised(this.#base());
    this.#nesting--;
    return term;
  }

  override gobbleBinaryOp(): string | false {
    this.gobbleSpaces();
    if (/[\p{L}\d(#]/u.test(this.char))
      throw new FormulaError('an operator', this.index, PRODUCT_HINT);
    const written = this.#take(OPERATOR);
    const operator = SPELLINGS.get(written) ?? written;
    return OPERATORS.has(operator) && operator;
  }

  override gobbleNumericLiteral(): Term {
    return { type: 'Literal', value: +(this.#take(NUMBER) || this.#expect(VALUE)) };
  }

  override gobbleIdentifier(): Term {
    const at = this.index;
    let name = this.#take(NAME) || this.#expect('a name');
    // `x-sun.x` is a difference, but `red-sun.x` can only be an id.
    if (!isValueName(name)) name += this.#take(HYPHENATED_ID);
    return { type: 'Identifier', name, at };
  }

  override gobbleGroup(): Term {
    this.index++;
    const term = this.#expression();
    if (!this.#take(/\)/y)) this.#expect('")"');
    return { ...term, bracketed: true };
  }

  override throwError(message: string): never {
    const wanted = /^Expected ([:)])$/.exec(message)?.[1];
    return this.#expect(wanted ? `"${wanted}"` : VALUE);
  }

  #expression(): Term {
    return this.gobbleExpression() || this.#expect(VALUE);
  }

  #base(): Term {
    const at = this.index;
    if (!/[\p{L}\d_.(#]/u.test(this.char)) this.#expect(VALUE);
    const name = this.#take(MARKED_ID);
    const term = name
      ? this.gobbleTokenProperty({ type: 'Identifier', name, at })
      : super.gobbleToken() || this.#expect(VALUE);
    return { at, ...term };
  }

  #raised(left: Term): Term {
    this.gobbleSpaces();
    const mark = this.#take(/\^|\*\*|[²³]/y);
    if (!mark) return left;
    const digit = '²³'.indexOf(mark);
    const right: Term = digit < 0 ? this.gobbleToken() : { type: 'Literal', value: digit + 2 };
    return { type: 'BinaryExpression', operator: '^', left, right };
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.index;
    const text = pattern.exec(this.expr)?.[0] ?? '';
    this.index += text.length;
    return text;
  }

  #expect(expected: string): never {
    const found = this.char ? `Found "${this.char}"` : 'The formula ends there';
    throw new FormulaError(expected, this.index, found);
  }
}

/** Throws a `FormulaError` for what is not a formula. */
export function parse(text: string): Term {
  if (text.length > MAX_LENGTH)
    throw new FormulaError(`the end, after ${MAX_LENGTH} characters,`, MAX_LENGTH);
  // One character for another, which keeps the positions.
  const plain = text
    .replace(/[−–]/g, '-')
    .replace(/[×·⋅]/g, '*')
    .replace(/÷/g, '/')
    .replace(/\s/g, ' ');
  return new FormulaParser(plain).whole();
}
