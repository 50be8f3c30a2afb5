using System.IO;
using System.Linq;
using System.Text;
using StandIn;

namespace UnityEngine
{
    [Native(49)]
    public class TextAsset : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        byte[] content = new byte[0];

        internal TextAsset(Blank _) { }
        public TextAsset() : this("") { }
        public TextAsset(string text) => Registry.Create(this).content = Encoding.UTF8.GetBytes(text);

        internal override string StoredName { get => _name; set => _name = value; }
        internal override object Payload { get => content; set => content = (byte[])value ?? content; }

        public byte[] bytes => Get(content).ToArray();
        public long dataSize => Get(content).Length;
        public string text => new StreamReader(new MemoryStream(Get(content))).ReadToEnd();

        public override string ToString() => text;
    }
}
