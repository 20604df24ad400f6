/** One entry of a feed. Texts are plain, and addresses are absolute http(s) ones or `null`. */
export interface Entry {
  /** Distinct among a `<spring-feed>`'s items, and the `value` of this one's. */
  id: string;
  /** The start of its text if it has no title; empty if it has neither. */
  title: string;
  link: string | null;
  image: string | null;
  /** The address of its file. */
  enclosure: string | null;
  /** In ISO 8601. */
  date: string | null;
}

/** What a basket needs in order to download an item that a feed made. */
export const origins = new WeakMap<Element, { entry: Entry; feed: { readonly proxy?: string } }>();
