import { throughProxy, webUrl } from '../../feeds/urls.js';
import { number, type ValueType } from '../base/values.js';

export const count = number(
  'a whole number, 0 or more',
  (value) => value === Infinity || (Number.isInteger(value) && value >= 0),
);

export const megabytes = number('megabytes, above 0', (value) => value > 0, {
  kb: 0.001,
  mb: 1,
  gb: 1000,
});

export const proxy: ValueType<string> = {
  expected: 'an http(s) address with {url} in it',
  parse: (text) => (webUrl(throughProxy('x', text), document.baseURI) ? text : undefined),
};
