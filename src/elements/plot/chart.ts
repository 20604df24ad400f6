import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { Samples } from '../../engine/history/index.js';
import { clamp } from '../../engine/plugin-api.js';
import { formatValue } from './format.js';
import { DASHES, Lane, type Theme } from './lane.js';
import type { Trace } from './series.js';

/** Seconds that the time axis spans at least, so that a run's start is not stretched across it. */
const SHORTEST_SPAN = 2;
const COLORS = 6;

/** Lanes with their legends on one time axis, and the cursors across them. */
export class Chart {
  readonly element = document.createElement('div');
  /** The time that the pointer or the keys pick out, if not the panel's own. */
  picked?: number;
  readonly #samples: Samples<Trace>;
  readonly #onChange: () => void;
  #sizes?: ResizeObserver;
  #forcedColorsQuery?: MediaQueryList;
  #lanes: Lane[] = [];
  #isShown = false;
  /** What the lanes were made for. */
  #traces?: Trace[];
  #range: [number, number] = [0, SHORTEST_SPAN];

  constructor(samples: Samples<Trace>, onChange: () => void) {
    this.#samples = samples;
    this.#onChange = onChange;
    // Each colour has a transition, so a change of theme announces itself.
    this.element.ontransitionend = this.element.ontransitioncancel = () => this.#restyle();
  }

  get #forcedColors(): MediaQueryList {
    return (this.#forcedColorsQuery ??= matchMedia('(forced-colors: active)'));
  }

  /** The time under a pointer. */
  timeAt({ clientX }: PointerEvent): number {
    const { left, width } = this.element.querySelector('.rail')!.getBoundingClientRect();
    const [from, to] = this.#range;
    return from + clamp((clientX - left) / width, 0, 1) * (to - from);
  }

  /** @param redraw Whether the samples have changed. */
  show(traces: Trace[], time: number, redraw: boolean): void {
    const samples = this.#samples;
    const { times } = samples;
    const from = times[0] ?? 0;
    this.#range = [from, Math.max(from + SHORTEST_SPAN, times.at(-1) ?? 0)];
    const units = [...new Set(traces.map(({ unit }) => unit))];
    const groups = units.map((unit) => traces.filter((trace) => trace.unit === unit));
    const index = samples.indexAt(this.picked ?? time);
    const picked = this.picked === undefined ? undefined : (times[index] ?? this.picked);
    const place = (at: number): string => `${(at - from) / (this.#range[1] - from)}`;
    this.element.style.setProperty('--cursor', place(time));
    this.element.style.setProperty('--hover', place(picked ?? 0));
    render(
      html`${groups.map((group, lane) => {
          const isLast = lane === groups.length - 1;
          return html`<div part="legend">
              ${group.map((trace, i) => this.#entry(trace, i, traces.indexOf(trace), index))}
            </div>
            <div part="graph" class=${isLast ? 'timed' : nothing}>
              <div class="rail">
                <div part="cursor" ?hidden=${time < from - 0.02}></div>
                <div class="hover" ?hidden=${picked === undefined}>
                  <span ?hidden=${!isLast}>${picked?.toFixed(2)} s</span>
                </div>
              </div>
            </div>`;
        })}<i class="ink"></i>`,
      this.element,
    );
    if (traces !== this.#traces) this.#build(groups);
    else if (!redraw) return;
    this.#traces = traces;
    for (const lane of this.#lanes) lane.draw(times, this.#range);
  }

  /** Until the next `show`. */
  clear(): void {
    for (const lane of this.#lanes.splice(0)) lane.remove();
    this.#sizes?.disconnect();
    this.#forcedColors.onchange = null;
    this.#traces = undefined;
  }

  #entry(trace: Trace, place: number, order: number, index: number): TemplateResult {
    const dashes = this.#forcedColors.matches ? DASHES[place % DASHES.length].join(' ') : '';
    return html`<span part="entry">
      <svg class="swatch color-${order % COLORS}">
        <path d="M0 2h24" stroke-dasharray=${dashes || nothing}></path>
      </svg>
      ${trace.label}
      <span part="value"
        >${formatValue(trace.values[index])} <span part="unit">${trace.unit}</span></span
      >
    </span>`;
  }

  #build(groups: Trace[][]): void {
    this.clear();
    this.#isShown = this.element.clientWidth > 0;
    this.#forcedColors.onchange = () => this.#restyle();
    const all = (selector: string) => [...this.element.querySelectorAll<HTMLElement>(selector)];
    const traces = groups.flat();
    // Room for the longest value, or the legend would shuffle as the numbers run.
    all('[part=value]').forEach(({ style }, i) =>
      style.setProperty('--unit-length', `${traces[i].unit.length}`),
    );
    const ink = getComputedStyle(all('.ink')[0]);
    const theme: Theme = {
      font: `${Math.round(0.85 * (parseFloat(ink.fontSize) || 13))}px ${ink.fontFamily}`,
      text: ink.color,
      grid: this.#forcedColors.matches ? 'transparent' : ink.outlineColor,
      colors: new Map(all('.swatch').map((each, i) => [traces[i], getComputedStyle(each).color])),
      dashed: this.#forcedColors.matches,
    };
    this.#lanes = all('[part=graph]').map((host, i) => {
      (this.#sizes ??= new ResizeObserver(() => this.#fit())).observe(host);
      return new Lane(host, groups[i], theme, i === groups.length - 1);
    });
  }

  #fit(): void {
    const wasShown = this.#isShown;
    this.#isShown = this.element.clientWidth > 0;
    if (!this.#isShown) return;
    // While it was hidden, no transition told of a new theme.
    if (!wasShown) requestAnimationFrame(() => this.#restyle());
    for (const lane of this.#lanes) lane.fit();
  }

  #restyle(): void {
    this.#traces = undefined;
    this.#onChange();
  }
}
