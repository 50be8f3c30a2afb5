import { asProperties, asText, PackageObject, type PinType, type Value } from '../package/model.js';

const wrappers = new Map(
  Object.entries({
    class: 'Class',
    softobject: 'Soft',
    asset: 'Soft',
    softclass: 'SoftClass',
    assetclass: 'SoftClass',
  }),
);

/** `Speed` for a user struct's member `Speed_2_<guid>`. */
export function memberName(name: string): string {
  return name.replace(/_\d+_[0-9A-F]{32}/g, '');
}

export function nameOf(value: Value | undefined): string {
  return value instanceof PackageObject ? value.name : asText(value);
}

/** Such as `Array<Actor>` or `Map<name, SoftClass<Pawn>>`. */
export function typeName({ category, subCategory, object, container, valueType }: PinType): string {
  const wrapper = wrappers.get(category.toLowerCase());
  const plain = object?.name ?? (category === 'real' ? subCategory : category);
  const item = wrapper ? `${wrapper}<${plain}>` : plain;
  return container ? `${container}<${item}${valueType ? `, ${typeName(valueType)}` : ''}>` : item;
}

/** For a variable's description, whose VarType the reader has decoded as a pin's type. */
export function variableType(description: Value): string {
  const type = asProperties(asProperties(description).VarType);
  return typeof type.category === 'string' ? typeName(type as PinType) : '(undecoded)';
}

/** Gives out each name once: `Name`, `Name_2`, and so on. */
export function uniqueNames(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    let unique = name;
    while (uses.has(unique)) unique = `${name}_${uses.set(name, uses.get(name)! + 1).get(name)}`;
    uses.set(unique, 1);
    return unique;
  };
}
