/** What is wrong with a formula. Its message finishes the sentence "Expected …". */
export class FormulaError extends Error {
  /** Of the character at fault, counting from 1. */
  readonly position: number;

  constructor(expected: string, index: number, hint?: string) {
    super(`${expected} at position ${index + 1}${hint ? `. ${hint}` : ''}`);
    this.position = index + 1;
  }
}

export const PRODUCT_HINT = 'Write a product with *, as in 2*x';
