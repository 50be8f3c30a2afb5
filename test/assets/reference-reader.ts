import yaml from 'js-yaml';

/** js-yaml takes neither Unity's directives nor its headers. */
export const cleaned = (text: string) => text.replace(/^\ufeff?%.*\r?\n/gm, '').replace(/^--- .*/gm, '---');

export const loadCleaned = (text: string) => yaml.loadAll(text, null, { schema: yaml.FAILSAFE_SCHEMA, json: true });

/** Each document as js-yaml reads it, with the empty text that Unity means by an empty value. */
export function readWithJsYaml(text: string) {
  return JSON.parse(JSON.stringify(loadCleaned(cleaned(text)), (_, value) => value ?? ''));
}
