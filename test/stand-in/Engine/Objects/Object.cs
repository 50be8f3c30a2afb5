namespace UnityEngine
{
    public class Object
    {
        internal int id;

        public int GetInstanceID() => id;
    }
}
