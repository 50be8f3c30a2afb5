using UnityEditor;
using UnityEngine;

public static class Task_AddRigidbodies
{
    public static string Run()
    {
        var enemies = GameObject.FindGameObjectsWithTag("Enemy");
        foreach (var enemy in enemies) Undo.AddComponent<Rigidbody>(enemy);
        return $"Gave {enemies.Length} enemies a Rigidbody.";
    }
}
