import { addTo } from '../../common/groups.js';
import type { Graph } from '../objects/graph.js';
import { nameObject } from '../objects/names.js';
import type { AssetObject } from '../objects/object.js';
import { pageOf, type Paging } from '../../queue/page.js';
import { at, idIn, listAt, textAt, type Value } from '../yaml/nodes.js';
import { ObjectValues } from './values.js';

const valueBytes = 500;
const keywords: Record<string, string> = {
  Single: 'float',
  Double: 'double',
  Int32: 'int',
  Boolean: 'bool',
  String: 'string',
};

/** Known by its fields, since the package's scripts may not be on this disk. */
export function isBehaviorGraph(object: AssetObject): boolean {
  return ['m_Nodes', 'Blackboard', 'references'].every((key) => object.document?.node(key));
}

/** The variables of a com.unity.behavior graph, then its nodes: depth first, and children in the order they run. */
export function describeBehaviorGraph(graph: Graph, object: AssetObject, paging: Paging): Record<string, unknown> {
  const values = new ObjectValues(graph, object);
  const blackboard = graph.get(idIn(values.fields.Blackboard));
  const variables = blackboard ? variablesOf(new ObjectValues(graph, blackboard)) : [];
  const { nodes, roots } = new Nodes(values).list();
  const { items, next } = pageOf([...variables, ...nodes], (item) => item, paging);
  const isVariable = new Set<object>(variables);
  return {
    ...nameObject(graph, object),
    type: 'BehaviorAuthoringGraph',
    hasRuntimeGraph: graph.asset.documents.some((each) => each.node('Graphs') ?? each.node('RootGraph')),
    variableCount: variables.length,
    nodeCount: nodes.length,
    variables: items.filter((item) => isVariable.has(item)),
    roots,
    nodes: items.filter((item) => !isVariable.has(item)),
    next,
  };
}

function variablesOf(blackboard: ObjectValues): object[] {
  return listAt(blackboard.fields, 'm_Variables').map((reference) => {
    const item = blackboard.managedItem(reference);
    const type = argumentOf(item);
    return {
      name: textAt(item, 'data', 'Name'),
      type,
      value: valueIn(blackboard, item),
      exposed: textAt(item, 'data', 'IsExposed') === '1',
      shared: textAt(item, 'data', 'm_IsShared') === '1' || undefined,
    };
  });
}

/** `List<GameObject>` for the class "TypedVariableModel`1[[…List`1[[UnityEngine.GameObject, …]], mscorlib]]". */
function argumentOf(item: Value | undefined): string {
  const names = [...textAt(item, 'type', 'class').matchAll(/\[\[([^,`]+)/g)].map(([, name = '']) => shortName(name));
  return (
    names.map((name) => (Object.hasOwn(keywords, name) ? keywords[name] : name)).join('<') +
    '>'.repeat(Math.max(names.length - 1, 0))
  );
}

function valueIn(values: ObjectValues, variable: Value | undefined): unknown {
  const [type, value] = [argumentOf(variable), at(variable, 'data', 'm_Value')];
  if (type === 'bool') return value === '1';
  return type === 'string' ? textAt(value).slice(0, valueBytes) : values.show(value, { name: 'm_Value' }, valueBytes);
}

function shortName(qualified: string): string {
  return /[^.+/]*$/.exec(qualified.split(',')[0] ?? '')?.[0] ?? '';
}

/** As Hash128 prints the two halves of a SerializableGUID. */
function idOf(guid: Value | undefined): string {
  const bytes = Buffer.alloc(16);
  for (const half of [0, 1]) bytes.writeBigUInt64LE(BigInt(textAt(guid, `m_Value${half}`)), half * 8);
  return bytes.toString('hex');
}

class Nodes {
  private readonly all: Value[];
  private readonly floatingPorts = new Map<string, Value[]>();

  constructor(private readonly values: ObjectValues) {
    this.all = this.items(values.fields.m_Nodes);
    for (const node of this.all) {
      const owner = at(node, 'data', 'ParentNodeID');
      if (owner) addTo(this.floatingPorts, idOf(owner), node);
    }
  }

  list(): { nodes: object[]; roots: string[] } {
    const children = new Map(this.all.map((node) => [node, this.childrenOf(node)]));
    const hasParent = new Set([...children.values()].flat());
    const roots = this.all.filter((node) => !hasParent.has(node));
    const ordered = new Set<Value>();
    const stack = [...roots, ...this.all].reverse();
    for (let node; (node = stack.pop());) {
      if (!ordered.has(node)) stack.push(...(children.get(node) ?? []).toReversed());
      ordered.add(node);
    }
    const nodeId = (node: Value): string => idOf(at(node, 'data', 'ID'));
    const nodes = [...ordered].map((node) => {
      const data = at(node, 'data');
      const below = children.get(node)?.map(nodeId) ?? [];
      const conditions = this.conditionsOf(data);
      return {
        id: nodeId(node),
        type: shortName(textAt(data, 'NodeType', 'm_SerializableType')) || textAt(node, 'type', 'class'),
        port: at(data, 'PortName'),
        position: this.values.show(at(data, 'Position'), { name: 'Position' }, valueBytes),
        fields: this.fieldsOf(data),
        conditions: conditions.length > 0 ? conditions : undefined,
        children: below.length > 0 ? below : undefined,
      };
    });
    return { nodes, roots: roots.map(nodeId) };
  }

  /** A sequence's stacked nodes, a branch's named ports, then what its output leads to, from left to right. */
  private childrenOf(node: Value): Value[] {
    const data = at(node, 'data');
    const x = (each: Value): number => Number(textAt(each, 'data', 'Position', 'x'));
    const connected = this.items(at(data, 'PortModels'))
      .filter((port) => textAt(port, 'data', 'm_PortDataFlowType') === '1')
      .flatMap((port) => this.items(at(port, 'data', 'm_Connections')))
      .flatMap((port) => this.values.managedItem(at(port, 'data', 'm_NodeModel')) ?? []);
    const ports = this.floatingPorts.get(idOf(at(data, 'ID'))) ?? [];
    return [...new Set([...this.items(at(data, 'Nodes')), ...ports, ...connected.sort((a, b) => x(a) - x(b))])];
  }

  private conditionsOf(data: Value | undefined): object[] {
    const lists = Object.entries(data ?? {}).filter(([key]) => key.includes('ConditionModels'));
    return lists
      .flatMap(([, list]) => listAt(list))
      .map((condition) => at(this.values.managedItem(condition), 'data') ?? condition)
      .map((each) => ({
        type: shortName(textAt(each, 'ConditionType', 'm_SerializableType')),
        fields: this.fieldsOf(each),
      }));
  }

  private fieldsOf(data: Value | undefined): object | undefined {
    const fields = this.items(at(data, 'm_FieldValues')).map((field) => {
      const [linked, local] = ['LinkedVariable', 'LocalValue'].map((key) =>
        this.values.managedItem(at(field, 'data', key)),
      );
      const variable = textAt(linked, 'data', 'Name');
      return [textAt(field, 'data', 'FieldName'), variable ? { variable } : valueIn(this.values, local)] as const;
    });
    return fields.length > 0 ? Object.fromEntries(fields) : undefined;
  }

  private items(list: Value | undefined): Value[] {
    return listAt(list).flatMap((reference) => this.values.managedItem(reference) ?? []);
  }
}
