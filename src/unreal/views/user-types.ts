import {
  asList,
  asProperties,
  asText,
  PackageObject,
  type Body,
  type PinType,
  type Properties,
} from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { memberName, nameOf, typeName } from './names.js';
import type { Shown } from './values.js';

interface EnumValue {
  name: string;
  label: string;
  value: number | string;
}

/** Without the last entry, _MAX, which Unreal adds. */
export function enumValues({ properties, enumerators = [] }: Body): EnumValue[] {
  const { DisplayNameMap, DisplayNames } = properties;
  const labels = new Map(asList(DisplayNameMap).map((pair) => [asProperties(pair).Key, asProperties(pair).Value]));
  return enumerators.slice(0, -1).map(([fullName, value], index) => {
    const name = fullName.replace(/.*::/s, '');
    return { name, label: asText(labels.get(name) ?? asList(DisplayNames)[index]) || name, value };
  });
}

export function structFields(asset: Uasset): Shown {
  const editorData = asset.exports.find(({ className }) => className === 'UserDefinedStructEditorData');
  const { properties, undecoded } = editorData ? asset.read(editorData) : { properties: {}, undecoded: 'no fields' };
  const fields = asList(properties.VariablesDescriptions).map((description): [string, string] => {
    const field = asProperties(description);
    const stored = asText(field.ContainerType).replace(/.*::|None$/gs, '');
    const container = stored || ['Array', 'Set', 'Map'].find((kind) => field[`bIs${kind}`] === true);
    const valueType = container === 'Map' ? typeIn(asProperties(field.PinValueType), 'Terminal') : undefined;
    const type = typeName({ ...typeIn(field), container, valueType });
    const value = memberName(asText(field.DefaultValue));
    return [asText(field.FriendlyName) || memberName(asText(field.VarName)), value ? `${type} = ${value}` : type];
  });
  return { ...Object.fromEntries(fields), ...(undecoded && { '(undecoded)': undecoded }) };
}

function typeIn(description: Properties, prefix = ''): PinType {
  const name = nameOf(description[`${prefix}SubCategoryObject`]).replace(/.*\./s, '');
  return {
    category: asText(description[`${prefix}Category`]),
    subCategory: asText(description[`${prefix}SubCategory`]),
    object: name ? Object.assign(new PackageObject(), { name }) : null,
  };
}
