import { asExports, asList, asNumber, asProperties, asText, Export, type Value } from '../package/model.js';
import type { Uasset } from '../package/uasset.js';
import { describeGraphs } from './describe-graphs.js';
import { readGraphs } from './graphs.js';
import { nameOf, uniqueNames, variableType } from './names.js';
import { sections, type Shown, type ValueView } from './values.js';

const maxTreeDepth = 50;
const propertyFlags = { edit: 1, replicated: 0x20, notOnInstances: 0x10000 };

export function isBlueprint(asset: Uasset, entry: Export): boolean {
  const { properties } = asset.read(entry);
  return 'ParentClass' in properties && ('BlueprintSystemVersion' in properties || 'GeneratedClass' in properties);
}

export function describeBlueprint(view: ValueView, blueprint: Export): Shown {
  const { asset } = view;
  const { properties, undecoded } = asset.read(blueprint);
  const defaults = asset.exports.find((entry) => entry.isClassDefault && entry.class === properties.GeneratedClass);
  const values = new Map(Object.entries(defaults ? view.properties(defaults, ['UberGraphFrame']) : {}));
  const variables = asList(properties.NewVariables).map((description): [string, string] => {
    const name = asText(asProperties(description).VarName);
    const value = values.has(name) ? ` = ${JSON.stringify(values.get(name))}` : '';
    values.delete(name);
    return [name, `${variableType(description)}${value}${traitsOf(description)}`];
  });
  // An Animation Blueprint's defaults repeat its graphs, compiled.
  const isCompiled = ([name]: [string, unknown]): boolean => /^(AnimGraphNode_|AnimBlueprintExtension_|__)/.test(name);
  const inner = (owner: Value | undefined, name: string): Value | undefined =>
    owner instanceof Export ? asset.read(owner).properties[name] : undefined;

  return sections({
    parent: view.value(properties.ParentClass),
    undecoded,
    interfaces: asList(properties.ImplementedInterfaces).map((each) => view.value(asProperties(each).Interface)),
    variables: Object.fromEntries(variables),
    components: describeComponents(view, asExports(inner(properties.SimpleConstructionScript, 'RootNodes'))),
    inheritedComponents: Object.fromEntries(
      asList(inner(properties.InheritableComponentHandler, 'Records'))
        .flatMap((record) => asExports([asProperties(record).ComponentTemplate ?? null]))
        .map((template) => [template.name.replace(/_GEN_VARIABLE$/, ''), view.object(template)]),
    ),
    graphs: describeGraphs(view, readGraphs(asset)),
    defaults: Object.fromEntries([...values].filter((entry) => !isCompiled(entry))),
    timelines: Object.fromEntries(asExports(properties.Timelines).map((each) => [each.name, view.properties(each)])),
    widgets: describeWidgets(view, asExports([inner(properties.WidgetTree, 'RootWidget') ?? null])),
    bindings: asList(properties.Bindings).map((binding) => {
      const { ObjectName, PropertyName, FunctionName, SourceProperty } = asProperties(binding);
      const source = [FunctionName, SourceProperty].map(asText).find((name) => name && name !== 'None');
      return `${asText(ObjectName)}.${asText(PropertyName)} = ${source ?? '(a property path)'}`;
    }),
  });
}

function traitsOf(description: Value): string {
  const { PropertyFlags, RepNotifyFunc } = asProperties(description);
  const flags = /^\d+$/.test(asText(PropertyFlags))
    ? Number(BigInt.asUintN(32, BigInt(asText(PropertyFlags))))
    : asNumber(PropertyFlags);
  const traits = [
    flags & propertyFlags.edit && !(flags & propertyFlags.notOnInstances) && 'instance editable',
    flags & propertyFlags.replicated && 'replicated',
    RepNotifyFunc && RepNotifyFunc !== 'None' && `notifies ${asText(RepNotifyFunc)}`,
  ].filter(Boolean);
  return traits.length > 0 ? ` (${traits.join(', ')})` : '';
}

function describeComponents(view: ValueView, nodes: Export[], depth = 0): Shown {
  const unique = uniqueNames();
  const describe = (node: Export): [string, Shown][] => {
    if (view.shown.has(node) || depth > maxTreeDepth) return [];
    view.shown.add(node);
    const stored = view.asset.read(node).properties;
    const template = stored.ComponentTemplate;
    const attachment = {
      attachedTo: asText(stored.ParentComponentOrVariableName),
      socket: asText(stored.AttachToName),
      children: describeComponents(view, asExports(stored.ChildNodes), depth + 1),
    };
    const own = template instanceof Export && !view.shown.has(template) ? view.object(template) : undefined;
    const name = asText(stored.InternalVariableName ?? stored.VariableName) || node.name;
    return [[unique(name), { class: nameOf(stored.ComponentClass), ...own, ...sections(attachment) }]];
  };
  return Object.fromEntries(nodes.flatMap(describe));
}

function describeWidgets(view: ValueView, widgets: Export[], depth = 0): Shown {
  const describe = (widget: Export): [string, Shown][] => {
    if (view.shown.has(widget) || depth > maxTreeDepth) return [];
    const own = view.object(widget, ['Slot', 'Slots', 'NamedSlotBindings', 'DisplayLabel']);
    const { Slot, Slots, NamedSlotBindings } = view.asset.read(widget).properties;
    const holders = [
      ...asExports(Slots).map((slot) => view.asset.read(slot).properties),
      ...asList(NamedSlotBindings).map(asProperties),
    ];
    const slot = Slot instanceof Export && !view.shown.has(Slot) ? view.properties(Slot, ['Parent', 'Content']) : {};
    const children = describeWidgets(view, asExports(holders.map(({ Content }) => Content ?? null)), depth + 1);
    return [[widget.name, { ...own, ...sections({ slot, children }) }]];
  };
  return Object.fromEntries(widgets.flatMap(describe));
}
