/** Fills what is left of localStorage, and gives the keys that it added. Runs in a page. */
export function fillStorage() {
  const keys = [];
  for (let size = 2 ** 23; size >= 1;)
    try {
      const key = `filler ${Math.random()}`;
      localStorage.setItem(key, 'x'.repeat(size));
      keys.push(key);
    } catch {
      size /= 2;
    }
  // Less than a key is left. To leave that to chance would make a seeded run differ each time.
  try {
    while (keys.length) localStorage.setItem(keys.at(-1), `${localStorage.getItem(keys.at(-1))}x`);
  } catch {
    // It is full.
  }
  return keys;
}
