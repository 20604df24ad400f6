/** ms that the browser gets to start reading a file that it was asked to save. */
const SAVE_TIME = 40_000;

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_TIME);
}
