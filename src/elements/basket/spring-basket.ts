import { html, nothing, render } from 'lit/html.js';
import { Diagnostics } from '../../dom/diagnostics.js';
import { emit, report } from '../../dom/emit.js';
import { LINE_ITEMS_CHANGE, type DownloadFailure } from '../../dom/events.js';
import { idsIn } from '../../dom/lengths.js';
import { save } from '../../dom/save.js';
import type { FileRequest } from '../../feeds/download.js';
import { origins } from '../../feeds/entry.js';
import { safeFileName } from '../../feeds/names.js';
import { MEGABYTE } from '../../feeds/transfer.js';
import { authoredUrl, webUrl } from '../../feeds/urls.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import { helperStyles } from '../base/styles.js';
import { duration, id, selector, text } from '../base/values.js';
import { megabytes, proxy } from '../feed/values.js';
import type { SpringItem } from '../item/spring-item.js';
import { ClothesLine } from '../line/clothes-line.js';
import { basketStyles } from './styles.js';

/**
 * Counts the items on a clothes line, and downloads their files: one as it is, several as a zip.
 * Import `spring-panel/feed`.
 *
 * @tag spring-basket
 * @slot - The words on the download button.
 * @csspart count - How many are picked, and what was last saved.
 * @csspart download - The download button.
 * @csspart progress - The progress bar, during a download.
 * @csspart cancel - The cancel button, during a download.
 * @csspart failures - The list of files that could not be fetched.
 * @fires {CustomEvent<DownloadDetail>} spring-download - A download ended without being cancelled.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or `for` names no line.
 */
export class SpringBasket extends ConfiguredElement {
  static override styles = [helperStyles, basketStyles];

  /** The id of the clothes line. */
  @attribute(id) for?: string;
  /** For an entry with no enclosure: a selector for the file's link on the entry's page. */
  @attribute(selector) find?: string;
  /** As on `<spring-feed>`, for files and pages on other sites. Default: that of each item's feed. */
  @attribute(proxy) proxy?: string;
  /** The name of the zip. */
  @attribute(text, 'basket.zip') zipName!: string;
  /** The most that one download may fetch in all, in MB. */
  @attribute(megabytes, 500) maxSize!: number;
  /** Seconds of silence from a server after which its file is given up. */
  @attribute(duration, 20) timeout!: number;

  readonly #diagnostics = new Diagnostics(() => this.requestUpdate());
  #connection?: AbortController;
  #download?: AbortController;
  #progress = 0;
  #failures: DownloadFailure[] = [];
  /** How the last download ended, which is shown for as long as these are the picked items. */
  #outcome?: { text: string; items: Set<SpringItem> };

  /** How many items are on the line. */
  get count(): number {
    return this.#items.length;
  }

  /** Saves the files. Their items go back to their own line; one whose file fails stays. */
  async download(): Promise<void> {
    const items = this.#items;
    if (this.#download || !items.length) return;
    const { signal } = (this.#download = new AbortController());
    const requests = items.map((item) => this.#requestFor(item));
    this.#failures = [];
    this.#outcome = undefined;
    this.#progress = 0;
    this.requestUpdate();
    try {
      const { fetchAll, pack } = await import('../../feeds/download.js');
      const outcomes = await fetchAll(requests, {
        signal,
        find: this.find,
        maxBytes: this.maxSize * MEGABYTE,
        timeout: this.timeout,
        onProgress: (fraction) => {
          this.#progress = fraction;
          this.requestUpdate();
        },
      });
      const files = outcomes.flatMap((outcome) => ('file' in outcome ? outcome.file : []));
      const file = files.length
        ? await pack(files, safeFileName(this.zipName.replace(/(\.zip)?$/i, '.zip')))
        : null;
      signal.throwIfAborted();
      if (file) save(file);
      this.#failures = outcomes.flatMap((outcome, i) =>
        'file' in outcome ? [] : { item: items[i], ...outcome },
      );
      this.#line?.member?.sendHome(items.filter((_, i) => 'file' in outcomes[i]));
      const failed = this.#failures.length;
      this.#finish(
        `${file ? `Saved ${file.name}.` : ''} ${failed ? `${failed} could not be fetched.` : ''}`,
      );
      emit(this, 'spring-download', { file, failures: [...this.#failures] });
    } catch (error) {
      if (signal.aborted) return;
      const message = `Could not save the files. ${(error as Error).message}`;
      this.#finish(message);
      report(this, message);
    }
  }

  /** Stops a download. Nothing is saved, and the basket stays as it is. */
  cancel(): void {
    if (!this.#download) return;
    this.#download.abort();
    this.#finish('Cancelled.');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.getRootNode().addEventListener(LINE_ITEMS_CHANGE, () => this.requestUpdate(), {
      capture: true,
      signal,
    });
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.requestUpdate();
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    if (!this.isConnected) this.cancel();
    this.#diagnostics.begin();
    if (this.isConnected && !this.#line) {
      this.#diagnostics.add(
        this,
        `for="${this.for ?? ''}" matches nothing. Expected the id of a <clothes-line>.`,
      );
    }
    this.#diagnostics.end();

    const items = this.#items;
    const pickedThen = this.#outcome?.items;
    if (pickedThen?.size !== items.length || !items.every((item) => pickedThen.has(item)))
      this.#outcome = undefined;
    const failures = this.#failures.filter(({ item }) => items.includes(item));
    render(
      html`
        <button
          part="download"
          aria-disabled=${!items.length || !!this.#download}
          @click=${() => this.download()}
        >
          <slot>Download</slot>
        </button>
        ${
          this.#download
            ? html`<progress
                  part="progress"
                  aria-label="Downloading"
                  value=${this.#progress}
                ></progress>
                <button part="cancel" @click=${() => this.cancel()}>Cancel</button>`
            : nothing
        }
        <span part="count" role="status">${items.length} picked. ${this.#outcome?.text}</span>
        ${
          failures.length
            ? html`<ul part="failures">
                ${failures.map((failure) => this.#renderFailure(failure))}
              </ul>`
            : nothing
        }
      `,
      this.renderRoot,
    );
  }

  #renderFailure({ item, reason, url }: DownloadFailure): unknown {
    const link = url
      ? html`<a href=${url} target="_blank" rel="noreferrer">Open it directly</a>`
      : nothing;
    return html`<li>
      <b><bdi>${this.#requestFor(item).title}</bdi></b
      >: ${reason} ${link}
    </li>`;
  }

  get #line(): ClothesLine | undefined {
    const [id] = idsIn(this.for);
    const element =
      id && this.isConnected && (this.getRootNode() as Document | ShadowRoot).getElementById(id);
    return element instanceof ClothesLine ? element : undefined;
  }

  get #items(): SpringItem[] {
    const line = this.#line;
    line?.scene?.flush();
    return line?.member?.members ?? [];
  }

  /** An item that no feed made says what it stands for by its links. */
  #requestFor(item: SpringItem): FileRequest {
    const origin = origins.get(item);
    const href = (selector: string) => item.querySelector(selector)?.getAttribute('href');
    const { enclosure, link } = origin?.entry ?? {
      enclosure: authoredUrl(href('a[download]'), item.baseURI),
      link: webUrl(href('a[href]'), item.baseURI),
    };
    const name = item.querySelector('a[download]')?.getAttribute('download') || undefined;
    return {
      title: this.#line!.scene!.members.actorOf(item)!.label,
      name,
      enclosure: this.find && origin?.entry.enclosureIsIllustration ? null : enclosure,
      link,
      proxy: this.proxy ?? origin?.feed.proxy,
    };
  }

  #finish(text: string): void {
    this.#outcome = { text: text.trim(), items: new Set(this.#items) };
    // The cancel button is about to go, and would take the focus with it.
    if (this.shadowRoot?.activeElement) this.renderRoot.querySelector('button')!.focus();
    this.#download = undefined;
    this.requestUpdate();
  }
}
