// Code as HTML. assets/live-example.js brings a `liveExample` to life.
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { escapeHtml } from './assets/html.js';

loadLanguages(['bash', 'json', 'tsx']);

export const highlight = (code, language) =>
  Prism.languages[language]
    ? Prism.highlight(code, Prism.languages[language], language)
    : escapeHtml(code);

/** A guess that keeps the page from jumping, until the running example has been measured. */
const heightOf = (markup) => /height: (\d{3})px/.exec(markup)?.[1] ?? 160;

/** An example that runs, with its listing. Its `place` is `page`, `home` or `manual`. */
export function liveExample({ title, markup, place }) {
  // Such a one reads files of this site, which would not come with it.
  const isPortable = !markup.includes('"dist/');
  const isScene = /<spring-(panel|flip)\b/.test(markup);
  return `<live-example class="in-${place}" data-title="${escapeHtml(title)}"
    style="--height: ${heightOf(markup)}px" data-pagefind-ignore>
    <div class="stage"></div>
    <div class="source">
      <div class="tools">
        <button data-action="restart">Restart</button>
        <button data-action="revert" hidden>Undo edits</button>
        <button data-action="copy">Copy</button>
        ${isPortable ? '<button data-action="download">Download</button>' : ''}
        ${isPortable && isScene ? '<button data-action="design">Open in designer</button>' : ''}
      </div>
      <p class="status" role="status"></p>
      <details ${place === 'manual' ? 'open' : ''}>
        <summary>HTML <span>Edit it, and it runs again</span></summary>
        <div class="scroller">
          <div class="editor"><pre class="code"><code>${highlight(markup, 'html')}</code></pre></div>
        </div>
      </details>
    </div>
  </live-example>`;
}
