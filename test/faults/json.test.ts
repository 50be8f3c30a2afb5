import path from 'node:path';
import fc from 'fast-check';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { resultOf, sharedEditor } from '../support/fixtures.js';

const editor = sharedEditor();

// Texts go in as hex, and values come out tagged, so that the package's JSON writer plays no part.
const harness = `using System; using System.Collections; using System.IO; using System.Linq; using System.Reflection;
static class Fuzz {
  static string Hex(string text) => string.Concat(text.Select(unit => ((int)unit).ToString("x4")));
  static string Show(object value) => value switch {
    null => "null",
    bool flag => flag ? "true" : "false",
    string text => "'" + Hex(text),
    IDictionary members => "{" + string.Join(",", members.Keys.Cast<string>()
      .Select(key => Hex(key) + ":" + Show(members[key])).OrderBy(member => member, StringComparer.Ordinal)) + "}",
    IList items => "[" + string.Join(",", items.Cast<object>().Select(Show)) + "]",
    _ => "#" + BitConverter.DoubleToInt64Bits(Convert.ToDouble(value)).ToString("x16"),
  };
  static void Run() {
    var parse = typeof(DSH.UnityBridge.JsonObject).Assembly.GetType("DSH.UnityBridge.JsonReader").GetMethod("Parse");
    File.WriteAllLines("read.txt", File.ReadAllLines("texts.txt").Select(hex => {
      var text = new string(Enumerable.Range(0, hex.Length / 4)
        .Select(at => (char)Convert.ToInt32(hex.Substring(at * 4, 4), 16)).ToArray());
      try { return Show(parse.Invoke(null, new object[] { text })); }
      catch (TargetInvocationException error) when (error.InnerException is FormatException) { return "refused"; }
    }));
  }
}`;

const hex = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex');

function show(value: any): string {
  if (typeof value === 'string') return `'${hex(value)}`;
  if (Array.isArray(value)) return `[${value.map(show)}]`;
  if (value && typeof value === 'object') {
    const members = Object.entries(value).map(([key, member]) => `${hex(key)}:${show(member)}`);
    return `{${members.sort()}}`;
  }
  if (typeof value !== 'number') return String(value);
  const bits = Buffer.alloc(8);
  bits.writeDoubleBE(value);
  return `#${bits.toString('hex')}`;
}

/** Mono's double.Parse is one step off for a few numbers, most of them subnormal, and drops the sign of zero. */
function isAlike(read: string, wanted: string) {
  const [a, b] = [read, wanted].map((shown) => shown.split(/#(\w{16})/));
  const stepsOf = (bits: string) => (bits >= '8' ? 2n ** 63n - BigInt(`0x${bits}`) : BigInt(`0x${bits}`));
  const isNear = (x: string, y: string) => (stepsOf(x) - stepsOf(y)) ** 2n <= 1n;
  return a.length === b.length && a.every((part, at) => (at % 2 ? isNear(part, b[at]) : part === b[at]));
}

/** The one intended difference: a number beyond a double is refused, where JSON.parse makes it Infinity. */
function expected(text: string) {
  try {
    const shown = show(JSON.parse(text));
    const numbers = text.replace(/"(?:[^"\\]|\\.)*"/gs, '').match(/\d[\d.eE+-]*/g) ?? [];
    return numbers.every((number) => Number.isFinite(Number(number))) ? shown : 'refused';
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return 'refused';
  }
}

const pieces = [
  ...'{}[]:,"\\/-+.eE019 \t\r\n\f\v\0\u007f\u00a0\u2028\ufeff\ud800\'xué٣',
  ...['true', 'false', 'null', 'True', 'NaN', 'Infinity', '\\u', '\\u00e9', '\\ud83c', '\\n', '//', '/**/', '"a":'],
];
const piece = fc.constantFrom(...pieces);
const valid = fc
  .tuple(fc.jsonValue({ stringUnit: 'binary', maxDepth: 4 }), fc.constantFrom('', ' ', '\t', '\r\n'))
  .map(([value, indent]) => JSON.stringify(value, null, indent));
const damaged = fc
  .tuple(valid, fc.nat(), fc.nat(2), fc.oneof(piece, fc.constant('')))
  .map(([text, at, cut, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut));

test.each([
  ['valid text', valid],
  ['damaged text', damaged],
  ['text that is cut off', fc.tuple(valid, fc.nat()).map(([text, at]) => text.slice(0, at % text.length))],
  ['loose tokens', fc.array(piece, { maxLength: 6 }).map((tokens) => tokens.join(''))],
  ['numbers', fc.stringMatching(/^-?[0-9]{1,24}(\.[0-9]{0,24})?([eE][+-]?[0-9]{0,3})?$/)],
])('the package reads %s as JSON.parse does', async (_, arbitrary) => {
  const texts = fc.sample(arbitrary, { seed: 1, numRuns: 4000 });
  await fs.writeFile(path.join(editor.project, 'texts.txt'), texts.map((text) => `${hex(text)}\n`).join(''));
  await resultOf(editor.bridge.run(harness));
  const read = (await fs.readFile(path.join(editor.project, 'read.txt'), 'utf8')).split(/\r?\n/);
  const results = texts.map((text, at) => ({ text, read: read[at], expected: expected(text) }));
  expect(results.filter((result) => !isAlike(result.read, result.expected)).slice(0, 10)).toEqual([]);
});
