import { unitFile } from '../checker/generated-game.js';
import { behaviour, event, gameObject, instance, stripped, withMetas, yaml } from './yaml.js';

const partsEach = 10;
const scenes = 10;
const prefabOf = (unit: number) => `Assets/Prefabs/Unit${unit}.prefab`;

/** A prefab of ten objects for each unit of the generated game, and scenes that hold them and their buttons. */
export function assetsOf(units: number) {
  const files: Record<string, string> = {};
  const all = Array.from({ length: units }, (_, unit) => unit);
  for (const unit of all) {
    const parts = Array.from({ length: partsEach }, (_, part) => 10 * (part + 1)).map(
      (id) =>
        gameObject(id, `Part${id}`, id === 10 ? 0 : 11) +
        behaviour(
          id + 2,
          id,
          unitFile(unit),
          '  speed: 2\n  stats:\n    armour: 1\n    reach: 2\n  ally: {fileID: 0}\n',
        ),
    );
    files[prefabOf(unit)] = yaml(...parts);
  }
  for (let scene = 0; scene < scenes; scene++) {
    const placed = all
      .filter((unit) => unit % scenes === scene)
      .map((unit) => {
        const id = 1000 * (unit + 1);
        return (
          instance(id, prefabOf(unit), 0, [[12, 'speed', '3']]) +
          stripped(id + 1, 12, prefabOf(unit), id) +
          gameObject(id + 2, `Button${unit}`) +
          behaviour(
            id + 4,
            id + 2,
            'a button',
            event('m_OnClick', { target: `{fileID: ${id + 1}}`, method: 'Hit', mode: 3 }),
          )
        );
      });
    files[`Assets/Scenes/Level${scene}.unity`] = yaml(...placed);
  }
  return withMetas(files);
}
