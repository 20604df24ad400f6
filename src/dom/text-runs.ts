/** The client rectangles of a part of a text node: one for each line that it is on. */
export function rectanglesOf(node: Text, start: number, end: number): DOMRect[] {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  // At a line break, some browsers add an empty one on the other line.
  return [...range.getClientRects()].filter(({ width }) => width > 0.05);
}

const CURSIVE = 'Adlm Arab Chrs Mand Mani Mong Nkoo Ougr Phag Phlp Rohg Sogd Syrc';
/** The scripts with a virama, except Thai and Lao, which form no conjuncts with theirs. */
const BRAHMIC =
  'Bali Batk Beng Deva Gujr Guru Hano Java Khar Khmr Knda Lana Mlym Mtei Mymr Orya Rjng Saur Sinh Sund Sylo Taml Telu Tglg Tibt';
/** More of them, by their blocks: a name that a browser does not know yet is a syntax error. */
const BRAHMIC_BLOCKS = '\u{11000}-\u{11fff}\u{16100}-\u{1613f}';

/** Scripts whose letters join or form conjuncts, so that a word cannot be cut. */
export const JOINED_SCRIPTS = new RegExp(
  `[${`${CURSIVE} ${BRAHMIC}`.replace(/(\w+) ?/g, '\\p{sc=$1}')}${BRAHMIC_BLOCKS}]`,
  'u',
);

export const graphemesOf = (text: string): Intl.SegmentData[] => [
  ...(graphemes ??= new Intl.Segmenter()).segment(text),
];
let graphemes: Intl.Segmenter | undefined;

/** Whether `text-transform: capitalize` changes what follows this text. */
export const endsBetweenWords = (text: string): boolean => !/[\p{L}\p{N}\p{M}'’]$/u.test(text);
