type Child = Node | string | false | undefined;

/** Strings become text nodes, so what a task contained can never become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  Object.assign(node, typeof properties === 'string' ? properties && { className: properties } : properties);
  for (const child of children) if (child) node.append(typeof child === 'string' ? visible(child) : child);
  return node;
}

/** Shows control characters, and those that would reorder code, as escapes. */
export function visible(text: string): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, escape);
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element('button', { className, onclick, type: 'button' }, ...children);
}

/** A list that shows its first few items, and more on request. */
export function shortList<T>(items: T[], count: number, show: (item: T) => HTMLElement): HTMLElement {
  const list = element('ul', 'short');
  let shown = 0;
  const add = (more: number): void => {
    list.append(...items.slice(shown, (shown += more)).map((item) => element('li', '', show(item))));
    if (shown >= items.length) return;
    const showMore = (): void => {
      const next = shown;
      last.remove();
      add(100);
      list.children[next]?.querySelector('button')?.focus();
    };
    const last = element('li', '', button('link', showMore, `${(items.length - shown).toLocaleString('en')} more`));
    list.append(last);
  };
  add(count);
  return list;
}
