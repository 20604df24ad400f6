// A visitor's edit of one listing. It is in localStorage for later visits, and in sessionStorage so
// that a tab keeps its own when another edits the same listing.

/** Gives nothing where storage is full or forbidden. */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class KeptEdit {
  #key;

  /** @param name Tells the listing from the others on its page. */
  constructor(name) {
    this.#key = `spring-panel-listing:${location.pathname.replace(/index\.html$/, '')}:${name}`;
  }

  /** Gives `{ text, isUndone }`, if there is an edit. */
  read() {
    return attempt(() =>
      JSON.parse(sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key)),
    );
  }

  /** Whether a later visit would find this text. Storage may be full, or hold another tab's edit. */
  has(text) {
    return attempt(() => JSON.parse(localStorage.getItem(this.#key)).text) === text;
  }

  /** @param isNew Whether the text was just typed. Only that may replace another tab's edit. */
  write(edit, isNew) {
    const json = JSON.stringify(edit);
    attempt(() => sessionStorage.setItem(this.#key, json));
    if (isNew || this.has(edit.text)) attempt(() => localStorage.setItem(this.#key, json));
  }

  /** Still set on a later visit if the edit hung its page, as an endless loop does. */
  get isStarting() {
    return !!attempt(() => localStorage.getItem(`${this.#key}:starting`));
  }

  set isStarting(value) {
    attempt(() => localStorage[value ? 'setItem' : 'removeItem'](`${this.#key}:starting`, 'yes'));
  }
}
