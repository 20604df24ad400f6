import { html, render } from 'lit/html.js';
import { Diagnostics } from '../../dom/diagnostics.js';
import { save } from '../../dom/save.js';
import { Samples } from '../../engine/history/index.js';
import { clamp, STEP } from '../../engine/plugin-api.js';
import { attribute } from '../base/configured-element.js';
import { number, text } from '../base/values.js';
import { uncountedForcesOf } from '../timeline/energy-sources.js';
import { icon, scrub, strideOf } from '../timeline/controls.js';
import { Instrument } from '../timeline/instrument.js';
import type { Viewer } from '../timeline/recorder.js';
import { instrumentStyles } from '../timeline/styles.js';
import { Chart } from './chart.js';
import { formatCSV, formatValue } from './format.js';
import { NOTHING, probeFor } from './probes.js';
import { isEnergy, MAX_SERIES, parseSeries, type Series, type Trace } from './series.js';
import { plotStyles } from './styles.js';

const DOWNLOAD = 'M8 3v7M5 7.5l3 3 3-3M3.5 13h9';

/** The most seconds that `duration` can ask for. */
const LONGEST = 600;

const seconds = number(
  `seconds, above 0 and up to ${LONGEST}`,
  (span) => span > 0 && span <= LONGEST,
  { s: 1, ms: 0.001 },
);

/**
 * Live graphs of a panel's members and energy, one for each unit. Import `spring-panel/plot`.
 *
 * @tag spring-plot
 * @csspart chart - All the graphs and legends. It takes the focus.
 * @csspart graph - The graph of one unit.
 * @csspart legend - The row above each graph.
 * @csspart entry - One series in a legend.
 * @csspart value - Its value at the cursor.
 * @csspart unit - Its unit.
 * @csspart cursor - The line at the panel's time.
 * @csspart export - The CSV button.
 * @cssprop [--spring-plot-height=96px] - Height of each graph, where CSS gives the plot none.
 * @cssprop --spring-series-1 - Colour of the first series, and so on up to `--spring-series-6`.
 * @cssprop --spring-accent - Colour of the focus ring.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or names nothing.
 */
export class SpringPlot extends Instrument {
  static override styles = [instrumentStyles, plotStyles];

  /** Up to 16 names: an id with `.x`, `.y`, `.vx`, `.vy`, `.speed`, `.angle`, `.spin`, `.length` or `.tension`; or `energy`, `kinetic` or `potential`. */
  @attribute(text, 'energy') series!: string;
  /** Seconds of motion to keep, up to 600. Without it, a panel with a timeline has 600, and all that the timeline covers. */
  @attribute(seconds, 60) duration!: number;

  /** @internal */
  protected readonly viewer: Viewer = {
    onPass: () => this.#resolve(),
    onReset: () => {
      this.#samples.clear();
      this.#uncounted.clear();
      this.#needsRedraw = true;
    },
    onMoment: (time) => {
      this.#setWindow();
      this.#samples.add(time, this.recorder!.scene.world, this.recorder!.energy);
      this.#needsRedraw = true;
    },
    onPaint: () => this.requestUpdate(),
  };

  readonly #samples = new Samples<Trace>();
  readonly #chart = new Chart(this.#samples, () => this.requestUpdate());
  readonly #diagnostics = new Diagnostics(() => this.#resolve());
  /** The forces that the potential energy has left out since the last reset. */
  readonly #uncounted = new Set<string>();
  /** Those of the samples' traces that `series` names. The rest are kept in case it names them again. */
  #shown: Trace[] = [];
  /** The `series` and `duration` that the traces were last made for. */
  #resolved?: string;
  #needsRedraw = true;

  constructor() {
    super();
    const { element } = this.#chart;
    element.setAttribute('part', 'chart');
    element.role = 'slider';
    element.tabIndex = 0;
    element.onpointerdown = (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      // A finger may only mean to scroll the page.
      if (event.pointerType !== 'touch') this.#onPointer(event, true);
    };
    element.onpointermove = element.onpointerup = (event) =>
      this.#onPointer(event, element.hasPointerCapture(event.pointerId));
    element.onpointerleave = element.onblur = () => this.#pick(undefined);
    element.onkeydown = (event) => {
      const stride = strideOf(event);
      const from = this.recorder?.canSeek ? undefined : this.#chart.picked;
      if (stride) this.#goTo((from ?? this.recorder?.time ?? 0) + stride);
    };
  }

  /** All samples: a row for each step, with the time and then each series. */
  toCSV(): string {
    this.performUpdate();
    this.recorder?.scene.flush();
    this.#setWindow();
    this.#samples.trim();
    return formatCSV(this.#samples.times, this.#shown);
  }

  /** @internal */
  protected override changed(): void {
    super.changed();
    // At once, so that the steps of an `advance()` in this same task are sampled as asked.
    if (this.recorder) this.#configure();
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    this.#configure();
    const samples = this.#samples;
    const chart = this.#chart;
    samples.trim();
    const { times } = samples;
    const traces = this.#shown;
    render(
      html`${chart.element}<button
          part="export"
          aria-label="Download CSV"
          title="Download CSV"
          ?disabled=${!times.length}
          ?hidden=${!traces.length}
          @click=${() => this.#download()}
        >
          ${icon(DOWNLOAD)}CSV
        </button>`,
      this.renderRoot,
    );
    if (!this.isConnected) {
      this.#resolve();
      return chart.clear();
    }
    const time = this.recorder?.time ?? 0;
    chart.show(traces, time, this.#needsRedraw);
    this.#needsRedraw = false;

    const at = chart.picked ?? time;
    const index = samples.indexAt(at);
    const readings = traces.map(
      ({ label, values, unit }) => `${label} ${formatValue(values[index])} ${unit}`,
    );
    Object.assign(chart.element, {
      hidden: !traces.length,
      ariaLabel: this.ariaLabel ?? `Plot of ${traces.map(({ name }) => name).join(', ')}`,
      ariaValueMin: (times[0] ?? 0).toFixed(2),
      ariaValueMax: (times.at(-1) ?? 0).toFixed(2),
      ariaValueNow: at.toFixed(2),
      ariaValueText: [`${at.toFixed(2)} seconds`, ...readings].join(', '),
    });
  }

  #setWindow(): void {
    const { recorder } = this;
    const followsTimeline = recorder?.canSeek && this.given('duration') === undefined;
    // An edit can start the timeline afresh, which must not cut the samples that it covered.
    const span = followsTimeline ? LONGEST : this.duration;
    this.#samples.limit = Math.ceil(span / STEP - 1e-6) + 1;
    this.#samples.keepFrom = followsTimeline ? recorder.start : Infinity;
  }

  #configure(): void {
    this.#setWindow();
    const wanted = `${this.given('duration')} ${this.series}`;
    if (wanted === this.#resolved) return;
    this.#resolved = wanted;
    this.#needsRedraw = true;
    if (this.recorder) this.recorder.scene.invalidate();
    else this.#resolve();
  }

  /** Finds what each series reads. One that stays, returns or is renamed keeps its samples. */
  #resolve(): void {
    const { recorder } = this;
    const samples = this.#samples;
    const { series, faults } = parseSeries(this.series);
    const before = this.#shown;
    const spare = new Set(samples.traces);
    this.#diagnostics.begin();
    if (this.isConnected) for (const fault of faults) this.#diagnostics.add(this, fault, true);
    if (recorder) for (const force of uncountedForcesOf(recorder.scene)) this.#uncounted.add(force);
    const sources = series.map(({ id }) => recorder?.scene.members.find(id, this)?.element);
    const take = (test: (trace: Trace) => boolean) =>
      [...spare].find((trace) => test(trace) && spare.delete(trace));
    // By member first, since two may have swapped their ids.
    const followed = series.map(({ quantity }, i) =>
      take(
        (old) => !!sources[i] && old.source?.deref() === sources[i] && old.quantity === quantity,
      ),
    );
    const traces = series.map((each, i): Trace => {
      const found = recorder ? probeFor(each, recorder.scene, this) : NOTHING;
      if (typeof found === 'string') this.#diagnostics.add(this, found);
      const probe = typeof found === 'string' ? NOTHING : found;
      const kept = followed[i] ?? take(({ name }) => name === each.name);
      const source = sources[i] ? new WeakRef(sources[i]) : kept?.source;
      const trace = kept ?? { values: samples.times.map(() => null) };
      return Object.assign(trace, each, { probe, source, label: this.#labelOf(each) });
    });
    if (traces.length !== before.length || traces.some((trace, i) => trace !== before[i]))
      this.#shown = traces;
    for (const trace of spare) trace.probe = NOTHING;
    samples.traces = [...traces, ...[...spare].slice(0, MAX_SERIES)];
    const fresh = traces.filter((trace) => !before.includes(trace));
    const { length } = samples.times;
    this.#setWindow();
    if (recorder) samples.recall(recorder.history.moments, fresh);
    this.#needsRedraw ||= fresh.length > 0 || samples.times.length > length;
    // Deferred, so that no listener runs in the middle of a step or a pass.
    queueMicrotask(() => this.#diagnostics.end());
  }

  #labelOf(series: Series): string {
    const isPartial = isEnergy(series) && series.quantity !== 'kinetic' && this.#uncounted.size;
    return isPartial ? `${series.name} without ${[...this.#uncounted].join(' or ')}` : series.name;
  }

  #onPointer(event: PointerEvent, isPressed: boolean): void {
    const time = this.#chart.timeAt(event);
    if (isPressed) this.#goTo(time);
    else this.#pick(time);
  }

  /** With no timeline the panel has no past to go to, and only the reading moves. */
  #goTo(time: number): void {
    const { recorder } = this;
    const { times } = this.#samples;
    if (recorder?.canSeek) scrub(recorder, time);
    this.#pick(recorder?.canSeek ? undefined : clamp(time, times[0] ?? 0, times.at(-1) ?? 0));
  }

  #pick(time: number | undefined): void {
    this.#chart.picked = time;
    this.requestUpdate();
  }

  #download(): void {
    // The byte order mark tells a spreadsheet that the units are in UTF-8.
    save(new File(['\ufeff', this.toCSV()], 'spring-plot.csv', { type: 'text/csv' }));
  }
}
