// The page around an example. The build and the browser both use it.

export const escapeHtml = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const page = (title, head, markup) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body>
${markup}
</body>
</html>
`;

/**
 * For a frame in the site, whose top is at `root`. It gives the example only a font and a scheme,
 * and the library unless the example `loadsLibrary` itself.
 */
export function examplePage({ title, markup, root, head, loadsLibrary }) {
  const own = `<link rel="stylesheet" href="${root}dist/cdn/spring-panel.css">
<link rel="stylesheet" href="${root}assets/frame.css">
${loadsLibrary ? '' : `<script type="module" src="${root}dist/cdn/spring-panel.js"></script>`}`;
  return page(title, head + own, markup);
}

/** A page with the library inside. The designer can open it, since it knows `data-spring-panel`. */
export function standalonePage({ title, markup, library }) {
  const style =
    '<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif; }</style>';
  // A script tag in one of the library's strings would end this one early.
  const script = library.replace(/<(?=\/?script)/gi, '\\x3C');
  // In the head, where nothing that the example leaves unclosed can swallow it.
  return page(title, `${style}\n<script data-spring-panel>${script}</script>`, markup);
}
