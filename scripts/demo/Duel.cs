using UnityEngine;

/// <summary>The hero walks past the enemies. Each that he touches should cost him one life.</summary>
public class Duel : MonoBehaviour
{
    public static int lives;
    float safeUntil;

    void Awake() => lives = 3;

    void Update()
    {
        transform.position += Vector3.right * (2 * Time.deltaTime);
        foreach (var enemy in GameObject.FindGameObjectsWithTag("Enemy"))
        {
            if (Time.time < safeUntil || Vector3.Distance(enemy.transform.position, transform.position) > 0.5f) continue;
            lives--;
            // The planted bug: he needs half a second to get past, so the same enemy hits him again.
            safeUntil = Time.time + 0.3f;
        }
    }
}
