using System.Collections.Generic;
using UnityEngine;

public class Stats : ScriptableObject
{
    public int level = 1;
    public string note = "";
    public List<int> costs = new List<int> { 1, 2 };
    public Loot loot = new Loot();
}
