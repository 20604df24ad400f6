export const isSelector = (text: string): boolean => CSS.supports(`selector(:is(${text}))`);
