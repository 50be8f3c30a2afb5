using System.Collections.Generic;
using UnityEngine;

/// <summary>Project code that changes what it is handed, and knows nothing of Undo.</summary>
public static class Chores
{
    public static int Power(Unit unit) => unit.hp + unit.marks.Count;
    public static void Rename(GameObject target, string name) => target.name = name;
    public static void Train(Stats stats, int levels) => stats.level += levels;
    public static void Fill(List<int> list, int value) => list.Add(value);
    public static void Bump(ref int number) => number++;
    public static void Heal(Unit unit, int amount) => unit.hp += amount;
    public static void Stretch(GameObject target, float size) => target.transform.localScale = Vector3.one * size;
    public static void Light(GameObject target) => target.AddComponent<AudioSource>();
    public static void Sprout(Transform parent) => new GameObject("Sprout").transform.SetParent(parent, false);

    public static void HealAll(IEnumerable<Unit> units, int amount)
    {
        foreach (var unit in units) unit.hp += amount;
    }
}
