// A visitor's edit of one listing. It is in localStorage for later visits, and in sessionStorage so
// that a tab keeps its own when another edits the same listing.

export class KeptEdit {
  #key;

  /** @param name Tells the listing from the others on its page. */
  constructor(name) {
    this.#key = `spring-panel-listing:${location.pathname.replace(/index\.html$/, '')}:${name}`;
  }

  /** Gives `{ text, isUndone }`, if there is an edit. */
  read() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? localStorage.getItem(this.#key));
    } catch {
      return null;
    }
  }

  /** Tells whether it was kept. */
  write(edit) {
    try {
      for (const storage of [sessionStorage, localStorage])
        storage.setItem(this.#key, JSON.stringify(edit));
      return true;
    } catch {
      return false;
    }
  }
}
