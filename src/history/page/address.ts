/** What the page shows. It lives in the address, so that it can be linked and reloaded, and Back works. */
export type View = Partial<Record<'search' | 'status' | 'command' | 'origin' | 'only' | 'task' | 'theme', string>>;

export function currentView(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A step is somewhere that Back returns from. A typed letter or an opened task is none. */
export function keepView(change: View, { isStep = false } = {}): void {
  const given = Object.entries({ ...currentView(), ...change }).filter(([, value]) => value);
  const hash = new URLSearchParams(given).toString();
  if (hash !== location.hash.slice(1)) history[isStep ? 'pushState' : 'replaceState'](null, '', `#${hash}`);
}
