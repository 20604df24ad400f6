/** The absolute form of an http(s) address, or `null` for anything else. */
export function webUrl(text: string | null | undefined, base?: string): string | null {
  if (!text?.trim() || !URL.canParse(text.trim(), base)) return null;
  const url = new URL(text.trim(), base);
  return /^https?:$/.test(url.protocol) ? url.href : null;
}

/** The address to fetch `url` by: the template with `{url}` filled in, or with it at the end. */
export function throughProxy(url: string, template?: string): string {
  if (!template) return url;
  const placeholder = /\{+url\}+|%7Burl%7D/i;
  const encoded = encodeURIComponent(url);
  return placeholder.test(template) ? template.replace(placeholder, encoded) : template + encoded;
}

export const isSameOrigin = (url: string): boolean =>
  new URL(url, document.baseURI).origin === origin;
