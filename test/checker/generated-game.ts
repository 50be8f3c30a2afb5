import { asmdef } from './project.js';

// As in the runtime code of the library Mirror, 6 lines in 10 hold code, and a line has 4 tokens on average.
const remark = '    /// What this method does, and why, as a colleague would want to read it.\n'.repeat(6);

export const unitLines = 150;

/** A behaviour of 150 lines that uses the one before it, with the generics, lambdas and iterators of game code. */
export function unitSource(name: string, uses: string) {
  return `using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public enum ${name}State { Idle, Moving, Fighting }

[Serializable]
public struct ${name}Stats
{
    public int armour;
    public float reach;
}

public class ${name} : MonoBehaviour
{
    public const int MostHealth = 100;
    [SerializeField] float speed = 2.5f;
    public ${name}Stats stats;
    public ${uses} ally;
    readonly List<Vector3> route = new List<Vector3>();
    readonly Dictionary<string, int> items = new Dictionary<string, int>();
    ${name}State state;
    int health = MostHealth;

    public event Action<int> Hurt;

    public int Health => health;
    public bool IsAlive => health > 0;

${remark}    public int Hit(int amount)
    {
        var taken = Mathf.Max(0, amount - stats.armour);
        health -= taken;
        Hurt?.Invoke(taken);
        return health;
    }

${remark}    void Update()
    {
        switch (state)
        {
            case ${name}State.Moving:
                Move(Time.deltaTime);
                break;
            case ${name}State.Fighting when ally != null:
                ally.Hit(${uses}.MostHealth / 10);
                break;
            default:
                state = route.Count > 0 ? ${name}State.Moving : ${name}State.Idle;
                break;
        }
    }

${remark}    void Move(float seconds)
    {
        var step = (route[0] - transform.position).normalized * speed * seconds;
        transform.position += step;
        if (Vector3.Distance(transform.position, route[0]) < stats.reach)
        {
            route.RemoveAt(0);
        }
    }

${remark}    public void Give(string item, int count = 1)
    {
        items.TryGetValue(item, out var had);
        items[item] = had + count;
        Debug.Log($"{name} has {items[item]} of {item}");
    }

${remark}    public IEnumerable<string> Plenty(int least)
    {
        return items.Where(pair => pair.Value >= least).Select(pair => pair.Key);
    }

${remark}    public T Nearest<T>(IEnumerable<T> others) where T : Component
    {
        T best = null;
        var least = float.MaxValue;
        foreach (var other in others)
        {
            var distance = Vector3.Distance(other.transform.position, transform.position);
            if (distance >= least) continue;
            best = other;
            least = distance;
        }
        return best;
    }

    public bool Follow(Transform leader, float gap)
    {
        if (leader == null || route.Count > 16) throw new ArgumentException("No way to " + leader, nameof(leader));
        var behind = leader.position - transform.position.normalized * Mathf.Max(gap, stats.reach);
        route.Add(behind);
        return route.Count == 1 && state != ${name}State.Fighting;
    }

${remark}    IEnumerator Heal()
    {
        while (health < MostHealth)
        {
            health += ally.IsAlive ? 2 : 1;
            yield return new WaitForSeconds(0.5f);
        }
    }
}
`;
}

export const unitFile = (index: number) => `Assets/Game/Area${Math.floor(index / 20)}/Unit${index}.cs`;

/** So many lines in one assembly, which is the hardest case, and an Editor script that uses it. */
export function gameOf(lines: number) {
  const files: Record<string, string> = {
    'Assets/Game/Game.asmdef': asmdef('Game'),
    'Assets/Editor/Tool.cs': 'class Tool { int Test(Unit0 unit) => unit.Hit(1); }',
  };
  for (let index = 0; index < lines / unitLines; index++)
    files[unitFile(index)] = unitSource(`Unit${index}`, `Unit${Math.max(0, index - 1)}`);
  return files;
}
