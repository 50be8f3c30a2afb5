// It lacks "using System.Linq;" on purpose.
using UnityEngine;

public static class Task_ListBodies
{
    public static object Run() =>
        Object.FindObjectsOfType<Rigidbody>().Select(body => body.name).OrderBy(name => name);
}
