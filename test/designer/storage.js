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
  return keys;
}
