import { after, folder, holds, root, type Step } from './step.js';

const [cart, wheel] = [`${root}/Cart`, `${root}/Cart/Wheel`];
const [cartFile, wheelFile, variantFile] = ['Cart', 'Wheel', 'Wide'].map((name) => `${folder}/${name}.prefab`);
const load = (path?: string): string => `AssetDatabase.LoadAssetAtPath<GameObject>("${path}")`;
const find = (path: string): string => `GameObject.Find("${path}")`;

const prepare = `var cart = new GameObject("Cart");
  cart.transform.SetParent(${find(root)}.transform);
  var wheel = new GameObject("Wheel", typeof(MeshFilter), typeof(MeshRenderer));
  wheel.transform.SetParent(cart.transform);
  new GameObject("Cap").transform.SetParent(wheel.transform);
  PrefabUtility.SaveAsPrefabAssetAndConnect(wheel, "${wheelFile}", InteractionMode.AutomatedAction);
  PrefabUtility.SaveAsPrefabAssetAndConnect(cart, "${cartFile}", InteractionMode.AutomatedAction);
  return true;`;

const override = `var wheel = ${find(wheel)};
  ${find(cart)}.layer = 4;
  wheel.transform.localPosition = Vector3.up;
  wheel.transform.localScale = Vector3.one * 2;
  UnityEngine.Object.DestroyImmediate(wheel.GetComponent<MeshRenderer>());
  UnityEngine.Object.DestroyImmediate(wheel.transform.GetChild(0).gameObject);
  wheel.AddComponent<Camera>().enabled = false;
  wheel.AddComponent<Light>();
  new GameObject("Valve").transform.SetParent(wheel.transform);
  return true;`;

const isUntouched = (object: string): string => `var wheel = ${object};
  return wheel.transform.localScale.x == 1 && wheel.GetComponent<MeshRenderer>() != null &&
    wheel.GetComponent<Camera>() == null && wheel.transform.childCount == 1 && wheel.transform.Find("Cap") != null &&
    ${find(cart)}.layer == 4;`;

// Each needs the one before it.
const inTurn = (steps: Step[]): Step[] =>
  steps.map((step, index) => (index === 0 ? step : { after: steps[index - 1]?.name, ...step }));

/** Steps that take single overrides of a nested prefab, and look at both prefabs afterwards. */
export const overrideSteps: Step[] = [
  ...inTurn([
    holds('nest prefabs', prepare),
    holds('override a nested prefab', override),
    { name: 'list overrides', command: 'inspect_object', params: { target: wheel }, shows: '"kind":"removedChild"' },
    { name: 'apply a later component', command: 'apply_prefab', params: { target: wheel, component: 'Light' } },
    { name: 'apply to the inner prefab', command: 'apply_prefab', params: { target: wheel }, shows: '"kept"' },
    holds(
      'inner prefab changed',
      `var wheel = ${load(wheelFile)};
      return wheel.transform.localScale.x == 2 && wheel.transform.localPosition.y == 0 &&
        wheel.GetComponent<MeshRenderer>() == null && wheel.GetComponent<Light>() != null &&
        wheel.transform.childCount == 1 && wheel.transform.Find("Valve") != null && ${load(cartFile)}.layer == 0;`,
    ),
    { name: 'undo an apply', command: 'undo', shows: 'Apply Wheel' },
    holds('inner prefab restored', isUntouched(load(wheelFile))),
    { name: 'revert a nested instance', command: 'apply_prefab', params: { target: wheel, revert: true } },
    holds('nested instance reverted', isUntouched(find(wheel))),
    { name: 'make a variant', command: 'create_prefab', params: { target: wheelFile, path: variantFile } },
    { name: 'unpack', command: 'unpack_prefab', params: { target: cart } },
    holds(
      'variant made, one level unpacked',
      `PrefabUtility.IsPartOfVariantPrefab(${load(variantFile)}) && !PrefabUtility.IsPartOfPrefabInstance(${find(cart)}) &&
      PrefabUtility.IsOutermostPrefabInstanceRoot(${find(wheel)})`,
    ),
  ]),
  ...after('nest prefabs', [{ name: 'remove the nested prefabs', command: 'delete_object', params: { target: cart } }]),
];
