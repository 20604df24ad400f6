import { compile } from '../../formula/compile.js';
import { FormulaError } from '../../formula/error.js';
import type { ValueType } from '../base/values.js';

export const formula: ValueType<string> = {
  expected: 'a formula',
  parse(text) {
    try {
      compile(text);
      return text;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      // `expected` is read right after a refusal, so it can describe this particular error.
      this.expected = error.message;
      return undefined;
    }
  },
};
