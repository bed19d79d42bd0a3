// Where this page can be reached from elsewhere.

/**
 * The address that links should start with. A page opened from a disk has none of its own, and uses
 * the one that it was built with.
 * @returns {string | null} with no query or fragment; null if there is none
 */
export function publicPage() {
  if (/^https?:$/.test(location.protocol)) return location.href.replace(/[?#].*/, '');
  return document.querySelector('meta[property="og:url"]')?.getAttribute('content') ?? null;
}
