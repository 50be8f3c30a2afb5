using System;
using System.Collections.Generic;
using UnityEngine;

public interface IDamageable
{
    int Health { get; set; }
}

[Serializable]
public class Loot
{
    public int gold = 1;
    public List<int> rolls = new List<int> { 1 };

    public void Double() => gold *= 2;
}

[Serializable]
public struct Span
{
    public int from, to;
}

public class Unit : MonoBehaviour, IDamageable
{
    public int hp = 10;
    public string title = "";
    public Vector3 home;
    public Span span;
    public int[] slots = { 3, 1, 2 };
    public List<int> marks = new List<int> { 5, 4 };
    public Loot loot = new Loot();
    public List<Loot> chests = new List<Loot> { new Loot() };
    public GameObject friend;
    public Stats stats;
    [SerializeField] int secret = 1;

    public int Health { get => hp; set => hp = value; }
    public int Secret => secret;
    public Loot FirstChest => chests[0];

    public void Hurt(int amount) => hp -= amount;
    public void Rise(float height) => transform.localPosition += Vector3.up * height;
}
