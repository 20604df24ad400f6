// Elements as the page's own script makes them.

export const parse = (html) =>
  Object.assign(document.createElement('template'), { innerHTML: html }).content.firstElementChild;
export const create = (html) => document.importNode(parse(html), true);

/** What a framework would render anew: the author's own attributes, and none of the library's. */
export const AUTHORED =
  /^(id|class|hidden|href|size|autofocus|data-spring-(?!state|lifted|gap).*)$/;
export function renderAnew(node) {
  if (!(node instanceof Element)) return node.cloneNode();
  const copy = document.createElement(node.localName);
  const isTag = node.localName.includes('-');
  for (const { name, value } of node.attributes)
    if (AUTHORED.test(name) || (isTag && !/^(style|tabindex|popover|data-)/.test(name)))
      copy.setAttribute(name, value);
  copy.append(...[...node.childNodes].map(renderAnew));
  return copy;
}
