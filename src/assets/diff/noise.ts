import { isNumber } from '../inspect/values.js';
import type { Slot } from '../objects/declarations.js';
import { asReference, type Fields, type Value } from '../yaml/nodes.js';

/** What Unity keeps for itself or derives from other values, and rewrites as it saves. */
const bookkeeping = new Set(
  `serializedVersion fileFormatVersion m_EditorClassIdentifier m_LocalEulerAnglesHint
  m_IndirectSpecularColor m_TargetAssemblyTypeName m_EditorCurves m_EulerEditorCurves m_ClipBindingConstant
  m_fontSizeBase m_TextStyleHashCode m_textInfo m_havePropertiesChanged m_isInputParsingRequired m_inputSource
  m_hasFontAssetChanged m_VersionIndex`.split(/\s+/),
);

/** A script may use these names too. They are Unity's only beside another field. */
const bookkeepingBeside = new Map([
  ['m_TypeName', 'm_PersistentCalls'],
  ['timeCreated', 'fileFormatVersion'],
  ['licenseType', 'fileFormatVersion'],
]);

/** Unity works these out again from the parent's, and they come out a little different each time. */
const drift: Record<string, number> = {
  m_LocalPosition: 2e-6,
  m_LocalRotation: 2e-7,
  m_LocalScale: 2e-7,
  m_AnchoredPosition: 2e-4,
  m_SizeDelta: 2e-4,
};

export function isBookkeeping(key: string, owner: Fields = {}): boolean {
  const neighbour = bookkeepingBeside.get(key);
  return neighbour ? neighbour in owner : bookkeeping.has(key);
}

export const driftOf = (key: string): number => drift[key] ?? 0;

const isFloat = (text: string): boolean => isNumber(text) && (/[.e]/.test(text) || text === '-0');

/** Unity writes a float with at most nine digits. */
const isDouble = (text: string): boolean => text.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '').length > 9;

/** Versions of Unity spell one float differently. */
export function scalarMeaning(text: string, { type }: Slot): string {
  if (type === 'string' || !isFloat(text)) return text;
  return String(type === 'double' || (type !== 'float' && isDouble(text)) ? Number(text) : Math.fround(Number(text)));
}

export function isSameScalar(before: string, after: string, slot: Slot, tolerance = 0): boolean {
  if (before === after || scalarMeaning(before, slot) === scalarMeaning(after, slot)) return true;
  return tolerance > 0 && isNumber(before) && isNumber(after) && Math.abs(Number(before) - Number(after)) <= tolerance;
}

/** What a new field holds until someone fills it in. */
export function isBlank(value: Value): boolean {
  if (typeof value === 'string') return /^(-?0)?$/.test(value);
  if (Array.isArray(value)) return value.length === 0;
  if (value.rid === '-2' || asReference(value)?.fileID === '0') return true;
  return Object.entries(value).every(([key, member]) => isBookkeeping(key, value) || isBlank(member));
}
