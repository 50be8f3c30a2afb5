import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../error.js';
import type { ObjectValues } from '../inspect/values.js';
import { anchorOffset, axes, driverOf } from '../live/rects.js';
import { savedProperties, shaderOf } from '../live/shaders.js';
import { isTextMeshPro } from '../live/twins.js';
import { mirroredTwins } from '../live/view.js';
import { classIds } from '../objects/classes.js';
import { sortingLayers } from '../objects/settings.js';
import { at, listAt, textAt, withValue, type Fields } from '../yaml/nodes.js';
import { asFloat } from '../yaml/scalars.js';

/** Fields that Unity works out from others, which hold the value in another form. */
const derived: Record<string, string[]> = {
  m_LocalEulerAnglesHint: ['m_LocalRotation'],
  m_textAlignment: ['m_HorizontalAlignment', 'm_VerticalAlignment'],
  m_enableWordWrapping: ['m_TextWrappingMode'],
};

/** Turns the edited view of an object into what its file must hold for Unity to see the edit. */
export class Effects {
  constructor(
    private readonly values: ObjectValues,
    private fields: Fields,
    private readonly notes: Set<string>,
  ) {}

  stored(): Fields {
    const { graph, object, stored } = this.values;
    for (const [key, sources] of Object.entries(derived))
      if (this.isChanged(key) && sources.every((each) => each in stored && !this.isChanged(each)))
        refuse(`Unity does not go by '${key}'. Set ${sources.join(' and ')}.`);
    if (object.classId === classIds.rectTransform) this.placeRect();
    if (isTextMeshPro(graph, object, stored)) this.settleText();
    if ('TextureImporter' in stored) this.settlePlatforms();
    if ('m_SavedProperties' in stored) this.checkShader();
    if (this.isChanged('m_SortingLayerID') && 'm_SortingLayer' in stored) {
      const ids = sortingLayers(graph.library.project).map(({ id }) => id);
      this.put(['m_SortingLayer'], ids.indexOf(textAt(this.fields.m_SortingLayerID)) - ids.indexOf('0'));
    }
    return this.fields;
  }

  private placeRect(): void {
    const { graph, object } = this.values;
    for (const axis of axes) {
      const local = Number(textAt(this.fields, 'm_LocalPosition', axis));
      if (this.isChanged('m_LocalPosition', axis)) {
        const offset = anchorOffset(graph, this.fields, axis);
        if (Number.isNaN(offset))
          refuse(
            "This rect's local position depends on a size that only the running game knows. Set anchoredPosition.",
          );
        this.put(['m_AnchoredPosition', axis], asFloat(local - offset));
      }
      this.restore(['m_LocalPosition', axis]);
    }
    const driver = this.isChanged('m_AnchoredPosition') && driverOf(graph, object);
    if (driver) this.notes.add(`A ${driver} places this rect, and will replace its position while it is enabled.`);
  }

  private settleText(): void {
    if (this.isChanged('m_fontColor') && at(this.fields, 'm_fontColor32', 'rgba') !== undefined) {
      const byte = (key: string): number =>
        Math.round(Math.min(Math.max(Number(textAt(this.fields, 'm_fontColor', key)), 0), 1) * 255);
      this.put(['m_fontColor32', 'rgba'], Buffer.from([...'rgba'].map(byte)).readUInt32LE());
    }
    const [isSized, isAutomatic] = [this.isChanged('m_fontSize'), this.fields.m_enableAutoSizing === '1'];
    if (isSized && isAutomatic)
      refuse('This text sizes itself. Set fontSizeMin and fontSizeMax, or also set enableAutoSizing to false.');
    if (isSized && 'm_fontSizeBase' in this.fields) this.put(['m_fontSizeBase'], textAt(this.fields.m_fontSize));
    else if (this.isChanged('m_fontSizeBase') && !isAutomatic)
      refuse("Unity does not go by 'm_fontSizeBase'. Set fontSize.");
  }

  private settlePlatforms(): void {
    const { graph, object, stored } = this.values;
    for (const { leftover, live } of mirroredTwins(graph, object, stored)) {
      if (this.isChanged(...leftover)) this.put(live.keys, textAt(this.fields, ...leftover));
      this.restore(leftover);
    }
    const keys = ['TextureImporter', 'platformSettings'];
    const platforms = listAt(this.fields, ...keys).map((item, index) => ({
      name: textAt(item, 'buildTarget'),
      isOverridden: textAt(item, 'overridden') === '1',
      isEdited: Object.keys(item).some((key) => key !== 'overridden' && this.isChanged(...keys, String(index), key)),
    }));
    const own = platforms.filter(({ isOverridden }) => isOverridden).map(({ name }) => name);
    for (const { name, isOverridden } of platforms.filter(({ isEdited }) => isEdited)) {
      if (name !== 'DefaultTexturePlatform') {
        if (!isOverridden) refuse(`Unity ignores the settings for ${name} unless their 'overridden' is 1. Set it too.`);
      } else if (own.length > 0) this.notes.add(`These platforms override the default settings: ${own.join(', ')}.`);
    }
  }

  /** Of the properties that the shader has gained, only those that were set are saved. */
  private checkShader(): void {
    const { declared } = shaderOf(this.values.graph, this.fields);
    const saved = new Set(savedProperties(this.values.stored).map(({ name }) => name));
    for (const { name, keys } of savedProperties(this.fields).toReversed()) {
      const [list, item] = [keys.slice(0, 2), keys.slice(0, 3)];
      const isChanged = this.isChanged(...item);
      if (isChanged && declared && !declared.has(name))
        refuse(`'${name}' is left from another shader. This one has ${[...declared.keys()].slice(0, 30).join(', ')}.`);
      if (isChanged || saved.has(name) || at(this.values.fields, ...item) === undefined) continue;
      this.fields = withValue(this.fields, list, listAt(this.fields, ...list).toSpliced(Number(keys[2]), 1));
    }
    const lists = Object.entries(this.fields.m_SavedProperties ?? {});
    const isKept = ([key, list]: [string, unknown]): boolean =>
      at(this.values.stored, 'm_SavedProperties', key) !== undefined || !isDeepStrictEqual(list, []);
    this.fields = { ...this.fields, m_SavedProperties: Object.fromEntries(lists.filter(isKept)) };
  }

  private isChanged(...keys: string[]): boolean {
    return !isDeepStrictEqual(at(this.fields, ...keys), at(this.values.fields, ...keys));
  }

  private put(keys: string[], value: string | number): void {
    this.fields = withValue(this.fields, keys, String(value));
  }

  private restore(keys: string[]): void {
    if (at(this.values.stored, ...keys) !== undefined) this.put(keys, textAt(this.values.stored, ...keys));
  }
}
