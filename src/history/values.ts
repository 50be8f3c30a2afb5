/** Whether any string or number in a JSON value passes the test. */
export function someValue(value: unknown, test: (text: string) => boolean): boolean {
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next === 'object' && next !== null) for (const member of Object.values(next)) pending.push(member);
    else if (typeof next === 'string' ? test(next) : typeof next === 'number' && test(String(next))) return true;
  }
  return false;
}
