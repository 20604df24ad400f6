/** What a panel says as items are moved, and on its buttons. Words in braces are filled in. */
const ANNOUNCEMENTS = {
  grab: 'Picked up {label}. Arrow keys move it, Space drops it, Escape puts it back.',
  move: '{label} at {x}, {y}.',
  drop: 'Dropped {label}.',
  cancel: 'Put {label} back.',
  snap: '{label}: {position}.',
  snapHint: 'Arrow keys move it.',
  swipe: 'Swiped {label} {direction}.',
  swipeHint: 'Arrow keys swipe it away: {direction}.',
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  sort: '{label}: {position} of {count}.',
  sortInto: '{label}: {position} of {count} in {list}.',
  sortAt: '{label}: position {position}.',
  sortAtIn: '{label}: position {position} in {list}.',
  several: '{label} and {count} more',
  over: '{label}: over {target}.',
  targetHint: 'Page Down goes to the next list or target.',
  place: '{label}: {position} of {count} on {line}.',
  hang: 'Hung {label} on {line}, {position} of {count}.',
  refuse: '{line} did not take {label}.',
  fall: 'Took {label} off its line.',
  moveTo: 'Move to {line}',
  moveToList: 'Move to {list}',
  moveEarlier: 'Move earlier',
  moveLater: 'Move later',
  takeOff: 'Take off',
  close: 'Close',
  resize: 'Change size',
  carousel: 'carousel',
  slide: 'slide',
  position: '{position} of {count}',
  previous: 'Previous',
  next: 'Next',
  dots: 'Choose a slide',
  pause: 'Pause',
  play: 'Play',
  showEarlier: 'Show earlier items of {line}',
  showLater: 'Show later items of {line}',
};

export type Announcement = keyof typeof ANNOUNCEMENTS;

/** The texts that an author can replace. */
export interface Messages extends Record<Announcement, string> {
  role: string;
  hint: string;
}

export interface Phrasebook {
  readonly messages: Partial<Messages>;
}

export interface Announcer {
  readonly panel: HTMLElement & Phrasebook;
  readonly liveRegion: HTMLElement;
}

/** The values of the placeholders. */
export interface Placeholders {
  label?: string;
  x?: number;
  y?: number;
  direction?: string;
  line?: string;
  list?: string;
  target?: string;
  position?: number;
  count?: number;
}

export function phrase(book: Phrasebook, name: Announcement, words: Placeholders = {}): string {
  const values = new Map(Object.entries(words));
  return (book.messages[name] ?? ANNOUNCEMENTS[name]).replace(
    /\{(\w+)\}/g,
    (whole, word: string) => `${values.get(word) ?? whole}`,
  );
}

export function announce(announcer: Announcer, name: Announcement, words: Placeholders): void {
  // A new node is read out even when its words are the same as the last.
  announcer.liveRegion.replaceChildren(phrase(announcer.panel, name, words));
}
