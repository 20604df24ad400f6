// From what a visitor types to the best sections. Pagefind itself wants each word, exactly as a word.
const ROOT = new URL('..', import.meta.url);
const MAX_RESULTS = 20;
/** Letters that a word must share with the text. Pagefind goes down to one, and so finds anything. */
const STEM = 3;
const MAX_WORDS = 8;

/** Words that make a question, but do not say what it is about. */
const FILLERS = new Set(
  `a about an and any are be build can could create do does for from get have how i if in into is it
  make me my of on or please should so some that the there this to use using want way we what when
  where which why with work would you your`.split(/\s+/),
);

/** The manual's word for one that it does not use. */
const SYNONYMS = new Map([
  ['license', 'licence'],
  ['typescript', 'types'],
]);

/** A tag's brackets, and the marks of an attribute or a call, are not in the index. The dashes of a CSS property are. */
function wordsOf(query) {
  const plain = query
    .toLowerCase()
    .replace(/\p{L}+n['’]t\b|(?<=\p{L})['’](s|m|d|re|ve|ll)\b/gu, '');
  const typed = plain.match(/(?:(?<![\p{L}\p{N}-])--)?[\p{L}\p{N}][\p{L}\p{N}-]*/gu) ?? [];
  const words = typed.map((word) => SYNONYMS.get(word) ?? word);
  const telling = words.filter((word) => !FILLERS.has(word));
  return [...new Set(telling.length ? telling : words)].slice(0, MAX_WORDS);
}

let loading;
let attempts = 0;

/** Starts to fetch the index, so that it is there when the first word is. */
export function load() {
  // A browser remembers a module that failed, by its address.
  loading ??= import(`../pagefind/pagefind.js?attempt=${attempts++}`).then(async (pagefind) => {
    await pagefind.options({ baseUrl: ROOT.pathname, excerptLength: 18 });
    return pagefind;
  });
  return loading;
}

/** Has the next search fetch again whatever failed. */
export function unload() {
  loading?.then((pagefind) => pagefind.destroy()).catch(() => {});
  loading = undefined;
}

/** Each has `url`, `meta` and an `excerpt`, which Pagefind has escaped. The best is first. */
export async function find(query) {
  const pagefind = await load();
  const words = wordsOf(query);
  const found = new Map();
  // A section need not have every word, but one that does counts them twice.
  for (const term of new Set([words.join(' '), ...words]))
    for (const { id, score, data } of (await pagefind.search(term)).results) {
      const before = found.get(id) ?? { score: 0, data };
      found.set(id, { ...before, score: before.score + score });
    }
  const best = [...found.values()].sort((a, b) => b.score - a.score).slice(0, MAX_RESULTS);
  const results = await Promise.all(best.map(({ data }) => data()));
  const has = ({ content }, text) => content.toLowerCase().includes(text);
  const name = words.join('-');
  /** Each counts for more than all that follow it. */
  const merits = [
    ({ url }) => !url.includes('/changelog.') || words.includes('changelog'),
    ({ meta }) => wordsOf(meta.title).join('-') === name,
    ({ meta }) => meta.title === `⟨${words[0]}⟩` || !!meta.defines?.split(' ').includes(name),
    (result) => words.every((word) => !word.includes('-') || has(result, word)),
  ];
  const rankOf = (result) => merits.reduce((rank, merit) => 2 * rank + merit(result), 0);
  return results
    .filter((result) => words.some((word) => has(result, word.slice(0, STEM))))
    .sort((a, b) => rankOf(b) - rankOf(a));
}
