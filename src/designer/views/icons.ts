import { html, type TemplateResult } from 'lit';

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const box = (x: number, y: number, width: number, height: number, r = 2): string =>
  `M${x + r} ${y}h${width - 2 * r}q${r} 0 ${r} ${r}v${height - 2 * r}q0 ${r} ${-r} ${r}` +
  `h${2 * r - width}q${-r} 0 ${-r} ${-r}v${2 * r - height}q0 ${-r} ${r} ${-r}z`;

/** Strokes in a square of 20. */
export const ICONS: Record<string, string> = {
  select: 'M5 3l10.5 6.5-4.7 1.5-2.3 4.8z',
  scene: box(2.5, 4, 15, 12),
  anchor: `M4 4.5h12M10 4.5v5.5${circle(10, 12.75, 2.75)}`,
  ball: circle(10, 10, 6),
  item: box(4, 4, 12, 12, 4),
  card: `${box(3, 5, 14, 10)}M6.5 8.5h7M6.5 11.5h4`,
  cloth: 'M3 4h14M4 4c0 5 1 8 0 12 2-1.5 4 1 6 0s4 1 6-.5c-1-4 0-7 0-11.5M8 4v7M12 4v5',
  blob: 'M3 12.5C3 8 6 5 10.5 5S17 9 17 12.5 14 15.5 10 15.5 3 16 3 12.5zM7 10q.8-1.6 2.5-2',
  emitter:
    'M10 17v-6M8 17c0-3-1-5-2.5-6.5M12 17c0-3 1-5 2.5-6.5M10 7v-.2M10 3.5v-.2M4 7.5v-.2M16 7.5v-.2M6.5 4.5v-.2M13.5 4.5v-.2',
  force: 'M4.5 3.5v7a5.5 5.5 0 0 0 11 0v-7h-3.5v7a2 2 0 0 1-4 0v-7zM4.5 6.5h3.5M12 6.5h3.5',
  spring: 'M1.5 10h2.5l1.5-4 3 8 3-8 3 8 1.5-4h2.5',
  rope: `${circle(3.75, 6, 1.5)}${circle(16.25, 6, 1.5)}M4.2 7.5c2.3 10 9.3 10 11.6 0`,
  rod: `${circle(4.75, 15.25, 1.75)}${circle(15.25, 4.75, 1.75)}M6 14l8-8`,
  joint: `${circle(7, 13, 2.5)}M7.8 10.6L10.5 3M9.5 13.3l8 1.2`,
  line: 'M2 4.5q8 5 16 0M6.5 6.5v3M13.5 6.5v3M4.5 9.5h4v5.5h-4zM11.5 9.5h4v5.5h-4z',
  menu: `${circle(10, 11, 2)}${circle(10, 4, 1.25)}${circle(4, 15, 1.25)}${circle(16, 15, 1.25)}`,
  flip: 'M10 2.5v15M10 5H4v10h6M10 5l6-1.5v13L10 15',
  sheet: `${box(4.5, 2.5, 11, 15)}M4.5 10h11M8.5 12.5h3`,
  carousel: `${box(5.5, 5, 9, 10)}M2.5 6.5v7M17.5 6.5v7`,
  feed: 'M4.5 9.5a6 6 0 0 1 6 6M4.5 4.5a11 11 0 0 1 11 11M5 15v-.2',
  basket: 'M3 8.5h14l-1.5 7.5h-11zM7 8.5l3-5 3 5',
  timeline: `M2.5 10h5.5M12 10h5.5${circle(10, 10, 2)}`,
  plot: 'M3.5 3.5v13h13M6.5 12c2-8 3.5-6 5-3s3 2 5-3',
  code: 'M7 6l-4 4 4 4M13 6l4 4-4 4',
  undo: 'M7 4.5L3.5 8 7 11.5M3.5 8h8.5a4 4 0 0 1 0 8H9',
  redo: 'M13 4.5L16.5 8 13 11.5M16.5 8H8a4 4 0 0 0 0 8h3',
  grid: 'M7.5 3v14M12.5 3v14M3 7.5h14M3 12.5h14',
  velocity: 'M7 10h10M13 6l4 4-4 4M3 6.5h5M3 13.5h5',
  forces: 'M10 10v7.5M7.5 15l2.5 2.5 2.5-2.5M10 10L4 4M4 7.5V4h3.5M10 10l6-6M12.5 4H16v3.5',
  duplicate: `${box(7, 7, 10, 10)}M3.5 12.5v-7q0-2 2-2h7`,
  remove: 'M3.5 6h13M8 3.5h4M5.5 6l.7 10.5h7.6L14.5 6',
  open: 'M3 15.5v-11h5l1.5 2H17v9z',
  scenes: `${box(3, 8, 14, 9)}M5 5.5h10M7 3h6`,
  picture: `${box(3, 4, 14, 12)}M3.5 14l4-4.5 3.5 4 2-2 3.5 3M13 7.5v-.1`,
  add: 'M10 4.5v11M4.5 10h11',
  export: 'M10 12V3M6.5 6.5L10 3l3.5 3.5M4 11v5.5h12V11',
  close: 'M5.5 5.5l9 9M14.5 5.5l-9 9',
  warning: 'M10 3.5l7.5 13h-15zM10 8.5v3.5M10 14.3v-.1',
  reset: 'M4.5 4v4h4M4.8 8A5.7 5.7 0 1 1 5 13',
  keys: `${box(2, 5, 16, 10)}M7 12h6M5.5 8.5h.1M8.5 8.5h.1M11.5 8.5h.1M14.5 8.5h.1`,
};

export const icon = (name: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
