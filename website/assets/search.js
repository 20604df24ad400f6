// The search dialog. Its index is fetched when it first opens.
import { find, load, unload } from './find.js';
import { escapeHtml } from './html.js';

/** Milliseconds without typing after which it searches. */
const TYPING_PAUSE = 120;

const dialog = document.querySelector('#search');
const field = dialog.querySelector('input');
const list = dialog.querySelector('ul');
const status = dialog.querySelector('[role=status]');

let timer;

const rowOf = ({ url, meta, excerpt }) =>
  `<li><a href="${escapeHtml(url)}">
  <b>${escapeHtml(meta.title)}</b> <small>${escapeHtml(meta.part)}</small> <span>${excerpt}</span>
</a></li>`
    .replaceAll('⟨', '&lt;')
    .replaceAll('⟩', '&gt;');

/** Tells whether the list now answers what is in the field. */
async function search() {
  clearTimeout(timer);
  const query = field.value;
  const results = await find(query).catch(() => undefined);
  if (query !== field.value) return false;
  // To Pagefind, a part of the index that failed to load is one with no matches.
  if (query.trim() && !results?.length) unload();
  list.innerHTML = results?.map(rowOf).join('') ?? '';
  const count = `${results?.length || 'No'} ${results?.length === 1 ? 'result' : 'results'}`;
  status.textContent = results
    ? query.trim() && count
    : 'The index could not be loaded. Press Enter to try again.';
  return true;
}

/** The list may still be that of an earlier word. */
async function openBest() {
  if ((await search()) && dialog.open) list.querySelector('a')?.click();
}

function open() {
  load().catch(unload);
  dialog.showModal();
  field.select();
}

document.querySelector('#open-search').onclick = open;
addEventListener('keydown', (event) => {
  const isTyping = event.target.matches('input, textarea');
  if (event.key === 'k' ? event.ctrlKey || event.metaKey : event.key === '/' && !isTyping) {
    event.preventDefault();
    open();
  }
});

field.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(search, TYPING_PAUSE);
};
dialog.onclick = ({ target }) => {
  if (target === dialog || target.closest('a, button')) dialog.close();
};
dialog.onkeydown = (event) => {
  const stops = [field, ...list.querySelectorAll('a')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(document.activeElement) + step]?.focus();
  else if (event.key === 'Enter' && event.target === field && !event.isComposing) openBest();
  else return;
  event.preventDefault();
};
