using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Unity.Behavior.GraphFramework
{
    [Serializable]
    public struct SerializableGUID
    {
        [SerializeField] ulong m_Value0, m_Value1;

        public SerializableGUID(ulong first, ulong second) => (m_Value0, m_Value1) = (first, second);

        public static SerializableGUID Generate() => new(BitConverter.ToUInt64(Guid.NewGuid().ToByteArray(), 0), 1);
        public override string ToString() => $"{m_Value0:x16}{m_Value1:x16}";
    }

    [Serializable]
    class SerializableType
    {
        [SerializeField] string m_SerializableType;

        public SerializableType(string typeText) => m_SerializableType = typeText;

        public string text => m_SerializableType;
    }

    [Serializable]
    public abstract class VariableModel
    {
        public SerializableGUID ID = SerializableGUID.Generate();
        public string Name;

        public abstract object ObjectValue { get; set; }
        public abstract Type Type { get; }
    }

    [Serializable]
    public class TypedVariableModel<T> : VariableModel
    {
        public T m_Value;

        public override Type Type => typeof(T);
        public override object ObjectValue { get => m_Value; set => m_Value = (T)(value ?? default(T)); }
    }

    [Serializable]
    class PortModel
    {
        [SerializeReference] NodeModel m_NodeModel;
        [SerializeReference] List<PortModel> m_Connections = new();

        public NodeModel NodeModel { get => m_NodeModel; set => m_NodeModel = value; }
        public List<PortModel> Connections => m_Connections;
    }

    [Serializable]
    class NodeModel
    {
        public SerializableGUID ID = SerializableGUID.Generate();
        public Vector2 Position;
        [SerializeReference] List<PortModel> PortModels = new();

        public IEnumerable<PortModel> OutputPortModels => PortModels.Skip(1);

        public void OnDefineNode() => PortModels = new() { new() { NodeModel = this }, new() { NodeModel = this } };
        public PortModel FindPortModelByName(string name) => PortModels[name == "InputPort" ? 0 : 1];
    }
}
