/** Gives each name that it is asked for in a form that it has not given before. */
export function distinctNames(
  numbered: (name: string, n: number) => string,
  fold = (name: string) => name,
): (name: string) => string {
  /** For each name in use, the next number to try. */
  const next = new Map<string, number>();
  return (name) => {
    let result = name;
    while (next.has(fold(result))) {
      const n = next.get(fold(name))!;
      next.set(fold(name), n + 1);
      result = numbered(name, n);
    }
    next.set(fold(result), 2);
    return result;
  };
}

const EXTENSION = /(\.tar)?\.\d?[a-z][a-z\d]{0,7}$/i;
const IRREGULAR_EXTENSIONS = new Map([
  ['audio/mpeg', 'mp3'],
  ['audio/mp4', 'm4a'],
  ['image/jpeg', 'jpg'],
  ['text/plain', 'txt'],
  ['application/msword', 'doc'],
  ['application/vnd.openxmlformats-officedocument.wordprocessingml.document', 'docx'],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', 'xlsx'],
]);
/** Code points in a name's stem: within the 255 bytes of most file systems, whatever they are. */
const LONGEST_STEM = 55;

/** Distinct also where letter case does not count. */
export const distinctFileNames = (): ((name: string) => string) =>
  distinctNames(
    (name, n) => name.replace(new RegExp(`${EXTENSION.source}|$`, 'i'), ` (${n})$&`),
    (name) => name.toLowerCase(),
  );

/** A name that is one plain file on any system: no path, device, hidden file or disguised ending. */
export function safeFileName(name: string): string {
  const cleaned = name
    .normalize()
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/[/\\:*?"<>|]/g, '_');
  const [extension = ''] = EXTENSION.exec(cleaned) ?? [];
  const stem = [...cleaned.slice(0, cleaned.length - extension.length).replace(/^[.\s-]+/, '')]
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/[.\s]+$/, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$&');
  return (stem || 'file') + extension;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The file name in a Content-Disposition header. */
export function servedName(header: string): string | undefined {
  const encoded = /filename\*=utf-8'[^']*'([^;]+)/i.exec(header)?.[1].trim();
  if (encoded) return decoded(encoded);
  const [, quoted, bare] = /filename=(?:"((?:\\.|[^"])*)"|([^;]+))/i.exec(header) ?? [];
  // Headers arrive as Latin-1, but a server that sends other letters means UTF-8.
  const name = (quoted?.replace(/\\(.)/g, '$1') ?? bare?.trim())?.replace(
    /[\x80-\xff]+/g,
    (bytes) => {
      const escaped = [...bytes].map((byte) => `%${byte.charCodeAt(0).toString(16)}`).join('');
      return decoded(escaped) === escaped ? bytes : decoded(escaped);
    },
  );
  return name || undefined;
}

/** The file name at the end of an address, unless that is a page or a program. */
export function nameIn(url: string): string | undefined {
  const name = decoded(new URL(url).pathname.split('/').pop()!);
  return EXTENSION.test(name) && !/\.(php|aspx?|jsp|cgi)$/i.test(name) ? name : undefined;
}

/** For a file with no name. The type chooses the ending, or the title "Setup.exe" would. */
export function nameAfter(title: string, type: string): string {
  const extension =
    IRREGULAR_EXTENSIONS.get(type) ?? /^\w+\/(?:x-)?([a-z\d]{2,4})(\+|$)/.exec(type)?.[1];
  return `${title || 'file'}.${extension ?? 'bin'}`;
}
