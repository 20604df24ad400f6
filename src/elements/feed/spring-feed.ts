import { css } from '@lit/reactive-element';
import { html, nothing, render } from 'lit/html.js';
import { emit, report } from '../../dom/emit.js';
import { isSimulatedDom } from '../../dom/simulated-dom.js';
import { readFeed } from '../../feeds/entries.js';
import type { Entry, ParsedEntry } from '../../feeds/entry.js';
import { fetchXml, MEGABYTE } from '../../feeds/transfer.js';
import { authoredUrl, throughProxy } from '../../feeds/urls.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import { boxlessStyles, helperStyles } from '../base/styles.js';
import { duration, text } from '../base/values.js';
import { cardStyles } from './card.js';
import { FeedItems } from './feed-items.js';
import { count, proxy } from './values.js';

const MAX_FEED_BYTES = 25 * MEGABYTE;
const MAX_ITEMS = 10_000;

const statusStyles = css`
  [part='status'] {
    position: absolute;
    inset: 0 12px auto;
    z-index: 2;
    width: fit-content;
    margin: auto;
    font:
      14px/1.4 system-ui,
      sans-serif;
    overflow-wrap: anywhere;
  }
  p {
    margin: 20px 0;
    padding: 8px 14px;
    border-radius: 10px;
    background: Canvas;
    color: CanvasText;
    box-shadow: 0 2px 8px #0004;
  }
  :host(:state(error)) p {
    border-inline-start: 4px solid #d8473a;
  }
`;

/**
 * Makes one item for each entry of an RSS, Atom or JSON feed. Put it in a `<clothes-line>` or a panel.
 * Import `spring-panel/feed`.
 *
 * @tag spring-feed
 * @slot - An optional `<template>` for each item's content, with placeholders such as `{title}`.
 * @slot loading - Shown while it loads.
 * @slot empty - Shown for a feed with no entries.
 * @slot error - Shown instead of the cause of a failure.
 * @csspart status - Holds the `loading`, `empty` and `error` slots.
 * @cssstate loading - It is loading.
 * @cssstate empty - The feed has no entries.
 * @cssstate error - The last load failed.
 * @fires {CustomEvent<LoadDetail>} spring-load - The feed was read, and its items are in the page.
 * @fires {CustomEvent<ErrorDetail>} spring-error - The feed could not be read, or an attribute has a bad value.
 */
export class SpringFeed extends ConfiguredElement {
  static override styles = [helperStyles, boxlessStyles, statusStyles];

  /** The feed's address. */
  @attribute(text) src?: string;
  /** The most entries to show. Default: all. */
  @attribute(count) limit?: number;
  /** An address that fetches others, for feeds without CORS. `{url}` in it stands for theirs. */
  @attribute(proxy) proxy?: string;
  /** Seconds of silence from the server after which it is given up. */
  @attribute(duration, 10) timeout!: number;

  readonly #items = new FeedItems(this);
  #loaded = { entries: [] as ParsedEntry[], source: '' };
  #entries: Entry[] = [];
  #shownLimit?: number;
  /** The `src` and `proxy` of the last load that was started. */
  #lastRequest = '';
  #loading?: AbortController;
  #failure = '';

  /** The entries that it shows, up to `limit`. */
  get entries(): Entry[] {
    return [...this.#entries];
  }

  /** Reads the feed again. Items that were picked stay, even if the feed has dropped them. */
  async reload(): Promise<void> {
    if (isSimulatedDom()) return;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    const { src = '' } = this;
    this.#lastRequest = this.#request;
    this.#failure = '';
    this.requestUpdate();
    const warnings: string[] = [];
    try {
      const feed = src ? await this.#read(src, signal) : { entries: [], warnings: [] };
      if (signal.aborted) return;
      warnings.push(...feed.warnings);
      this.#show({ entries: feed.entries, source: src });
    } catch (error) {
      if (signal.aborted) return;
      this.#failure = `Could not load the feed. ${(error as Error).message}`;
    }
    this.#loading = undefined;
    this.requestUpdate();
    this.performUpdate();
    if (this.#failure) return report(this, `${this.#failure} (src="${src}")`);
    for (const warning of warnings) report(this, `${warning} (src="${src}")`);
    if (src) emit(this, 'spring-load', { entries: this.entries });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { adoptedStyleSheets } = this.getRootNode() as Document | ShadowRoot;
    // First, so that the page's own adopted sheets win.
    if (!adoptedStyleSheets.includes(cardStyles.styleSheet!))
      adoptedStyleSheets.unshift(cardStyles.styleSheet!);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  protected override changed(): void {
    super.changed();
    this.#items.route.proxy = this.proxy;
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    if (!this.isConnected && this.#loading) {
      this.#loading.abort();
      this.#loading = undefined;
      this.#lastRequest = '';
    }
    if (this.isConnected && this.#request !== this.#lastRequest) void this.reload();
    if (this.limit !== this.#shownLimit && this.#fits(this.#loaded.entries))
      this.#show(this.#loaded);
    const state = this.#state;
    for (const name of ['loading', 'error', 'empty']) this.setState(name, name === state);
    const message = {
      loading: 'Loading…',
      empty: 'This feed has no entries.',
      error: this.#failure,
    };
    render(
      html`<div part="status" role="status">
          ${state ? html`<p><slot name=${state}>${message[state]}</slot></p>` : nothing}
        </div>
        <slot></slot>`,
      this.renderRoot,
    );
    super.update(changes);
  }

  get #request(): string {
    return this.src ? JSON.stringify([this.src, this.proxy]) : '';
  }

  get #state(): 'loading' | 'error' | 'empty' | undefined {
    if (this.#loading) return 'loading';
    if (this.#failure) return 'error';
    return this.src && !this.#loaded.entries.length ? 'empty' : undefined;
  }

  async #read(src: string, signal: AbortSignal): ReturnType<typeof readFeed> {
    const url = authoredUrl(
      src.replace(/^feed:(\/\/)?(?!\/|http)/i, 'https://').replace(/^feed:/i, ''),
      this.baseURI,
    );
    if (!url) throw new Error('Its address is not an http(s), data: or blob: one.');
    const { proxy, timeout } = this;
    const limits = { signal, maxBytes: MAX_FEED_BYTES, timeout };
    const answer = await fetchXml(throughProxy(url, proxy), limits);
    const feed = await readFeed(answer.text, proxy ? url : answer.url);
    if (this.#fits(feed.entries)) return feed;
    throw new Error(
      `It has ${feed.entries.length} entries, and the most that can be shown is ${MAX_ITEMS}. Set a limit.`,
    );
  }

  #fits(entries: Entry[]): boolean {
    return Math.min(entries.length, this.limit ?? Infinity) <= MAX_ITEMS;
  }

  #show(loaded: { entries: ParsedEntry[]; source: string }): void {
    this.#loaded = loaded;
    this.#shownLimit = this.limit;
    this.#entries = this.#items.update(loaded.entries.slice(0, this.limit), loaded.source);
  }
}
