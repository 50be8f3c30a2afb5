/** One spelling for the names that Windows and macOS take to be the same. */
export function fold(text: string): string {
  return text.normalize().toLowerCase();
}
