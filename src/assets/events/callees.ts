import { nearNames } from '../../common/near-names.js';
import { ambiguous, notFound, refuse } from '../error.js';
import { classIds } from '../objects/classes.js';
import { lineageOf } from '../objects/kinds.js';
import { nameObject, typeOf } from '../objects/names.js';
import { componentsOf, ofType } from '../objects/targets.js';
import { engineLineage } from '../scripts/engine.js';
import { Scripts } from '../scripts/scripts.js';
import { fits, methodsOf, spoken, type Callable, type Located, type Mode, type Passed } from './listeners.js';

/** What a listener is to call. It has no `overloads` if the method could not be checked. */
export interface Callee {
  part: Located;
  mode: Mode;
  overloads: Callable[];
}

/** The objects that may have a method: a GameObject with its components, or those of them that have a type. */
export function partsOf({ graph, object }: Located, component: string | undefined, mayWiden: boolean): Located[] {
  const owner = graph.tree.branchOf(object)?.object;
  const isWide = owner && (mayWiden || object.classId === classIds.gameObject);
  const isMeant = component !== undefined && ofType(graph, [object], component).length > 0;
  const all = owner && !isMeant && (isWide || component) ? [owner, ...componentsOf(graph, owner)] : [object];
  const parts = component === undefined ? all : ofType(graph, all, component);
  if (parts.length > 0) return parts.map((each) => ({ graph, object: each }));
  const types = all.map((each) => typeOf(graph, each)).join(', ');
  notFound(`'${nameObject(graph, object).name}' has no component '${component}'. It has ${types}.`);
}

/** Chooses the part and the overloads that a name means, in the first of the modes that fits. */
export function findCallee(parts: Located[], name: string, modes: Mode[], passed: Passed, path: string): Callee {
  const all = parts.map((part) => ({ part, ...methodsOf(part) }));
  const names = all.flatMap(({ methods }) => methods.map((each) => spoken(each.name)));
  const meant = names.includes(spoken(name))
    ? spoken(name)
    : names.find((each) => each.toLowerCase() === spoken(name).toLowerCase());
  const isNamed = (method: Callable): boolean => spoken(method.name) === meant;
  const fitting = all.flatMap(({ part, methods }) => {
    const inMode = (mode: Mode): Callee => ({
      part,
      mode,
      overloads: methods.filter((each) => isNamed(each) && fits(each, mode, passed) && isSavable(part, each, mode)),
    });
    return modes.map(inMode).find(({ overloads }) => overloads.length > 0) ?? [];
  });
  const [first, rival] = fitting;
  // Every component has what a GameObject has, such as a name.
  if (first && (!rival || first.part.object.classId === classIds.gameObject)) return first;
  const describe = ({ part }: { part: Located }): unknown => nameObject(part.graph, part.object);
  if (first) ambiguous(`Several components have ${meant}. Add "component" to '${path}'.`, fitting.map(describe));

  const named = all.flatMap(({ methods }) => methods.filter(isNamed));
  if (named.length > 0 && !(all.length === 1 && !all[0]?.isWhole && typeof named[0]?.owner === 'string')) {
    const forms = named.map((each) => `${meant}(${each.parameters.join(', ')})${each.isVoid ? '' : ' with a result'}`);
    const rule = 'A listener calls a void method with no argument, or with one bool, int, float, string or object.';
    refuse(`'${path}' does not fit ${[...new Set(forms)].join(' or ')}. ${rule}`);
  }
  const open = all.filter(({ part, isWhole }) => !isWhole && (all.length === 1 || isUnreadScript(part)));
  if (open[0] && open.length === 1) return { part: open[0].part, mode: modes[0] ?? 'Void', overloads: [] };
  const unread = all.filter(({ isWhole }) => !isWhole).map(({ part }) => typeOf(part.graph, part.object));
  const way = unread.length > 0 ? ` If it belongs to ${unread.join(' or ')}, add "component" to '${path}'.` : '';
  const types = parts.map(({ graph, object }) => typeOf(graph, object)).join(', ');
  notFound(`No method '${name}' was found in ${types}.${nearNames(name, names)}${way}`);
}

function isUnreadScript({ graph, object }: Located): boolean {
  return object.classId === classIds.monoBehaviour && lineageOf(graph, object).foreign !== undefined;
}

/** An enum or a plain class cannot be a listener's argument. */
function isSavable({ graph }: Located, { parameters: [type = ''], owner }: Callable, mode: Mode): boolean {
  if (mode !== 'Object') return true;
  const scripts = Scripts.of(graph.library.project);
  const declared = typeof owner === 'string' ? undefined : scripts.find(type, owner);
  return (declared ? scripts.lineageOf(declared).engine : engineLineage(type)).length > 0;
}
