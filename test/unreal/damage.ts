import fc from 'fast-check';
import { Refusal } from '../../src/queue/refusal.js';
import { readUasset } from '../../src/unreal/index.js';
import { describeAsset } from '../../src/unreal/views/asset.js';
import { page } from '../../src/unreal/views/page.js';

const word = fc.oneof(fc.constantFrom(0, -1, 2 ** 31 - 1, -(2 ** 31), 2 ** 28), fc.integer({ min: -40, max: 200 }));
const anywhere = fc.noBias(fc.nat());

/** Places in a file, and the numbers to write there. */
export const damageOf = fc.array(fc.tuple(anywhere, word), { minLength: 1, maxLength: 8 });

/** Whether the damaged file gives a bounded reply or a refusal. Any other error is thrown. */
export function survives(whole: Buffer, damage: [number, number][]): boolean {
  const bytes = Buffer.from(whole);
  for (const [at, value] of damage) bytes.writeInt32LE(value, at % (bytes.length - 4));
  try {
    const asset = readUasset(bytes);
    const replies = [undefined, 'exports'].map((part) => describeAsset(asset, asset.mainExport(), { part }));
    replies.push({ registry: asset.registry(), dependencies: asset.dependencies() });
    return replies.every((reply) => Buffer.byteLength(JSON.stringify(page(reply, {}))) < 20_000);
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}
