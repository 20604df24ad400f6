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

  /** Tells whether it was kept. */
  write(edit) {
    return attempt(() => {
      for (const storage of [sessionStorage, localStorage])
        storage.setItem(this.#key, JSON.stringify(edit));
      return true;
    });
  }

  /** Still set on a later visit if the edit hung its page, as an endless loop does. */
  get isStarting() {
    return !!attempt(() => localStorage.getItem(`${this.#key}:starting`));
  }

  set isStarting(value) {
    attempt(() => localStorage[value ? 'setItem' : 'removeItem'](`${this.#key}:starting`, 'yes'));
  }
}
