using System;
using System.Linq;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    [Serializable]
    public struct InputBinding
    {
        const int Composite = 4, Part = 8;

        [SerializeField] string m_Name, m_Id, m_Path, m_Interactions, m_Processors, m_Groups, m_Action;
        [SerializeField] int m_Flags;

        public InputBinding(string path, string action = null, string groups = null, string processors = null, string interactions = null, string name = null)
            : this() => (m_Path, m_Action, m_Groups, m_Processors, m_Interactions, m_Name) = (path, action, groups, processors, interactions, name);

        public string name { get => m_Name; set => m_Name = value; }
        public string path { get => m_Path; set => m_Path = value; }
        public string interactions { get => m_Interactions; set => m_Interactions = value; }
        public string processors { get => m_Processors; set => m_Processors = value; }
        public string groups { get => m_Groups; set => m_Groups = value; }
        public string action { get => m_Action; set => m_Action = value; }
        public string overridePath { get; set; }
        public string effectivePath => overridePath ?? path;
        public string effectiveInteractions => interactions;
        public string effectiveProcessors => processors;
        public bool isComposite { get => (m_Flags & Composite) != 0; set => m_Flags = value ? m_Flags | Composite : m_Flags & ~Composite; }
        public bool isPartOfComposite { get => (m_Flags & Part) != 0; set => m_Flags = value ? m_Flags | Part : m_Flags & ~Part; }

        public static InputBinding MaskByGroup(string group) => new() { groups = group };

        /// <summary>As a mask. A binding in no group passes any.</summary>
        internal bool Admits(InputBinding binding) => string.IsNullOrEmpty(groups) || string.IsNullOrEmpty(binding.groups) ||
            groups.Split(';').Intersect(binding.groups.Split(';'), StringComparer.OrdinalIgnoreCase).Any(group => group != "");
    }

    [Serializable]
    public struct InputControlScheme
    {
        [Serializable]
        public struct DeviceRequirement
        {
            [SerializeField] string m_ControlPath;
            [SerializeField] bool m_IsOptional, m_IsOr;

            public string controlPath { get => m_ControlPath; set => m_ControlPath = value; }
            public bool isOptional { get => m_IsOptional; set => m_IsOptional = value; }
            public bool isOR { get => m_IsOr; set => m_IsOr = value; }
        }

        [SerializeField] string m_Name, m_BindingGroup;
        [SerializeField] DeviceRequirement[] m_DeviceRequirements;

        public InputControlScheme(string name, System.Collections.Generic.IEnumerable<DeviceRequirement> devices = null, string bindingGroup = null) =>
            (m_Name, m_BindingGroup, m_DeviceRequirements) = (name, bindingGroup ?? name, devices?.ToArray());

        public string name => m_Name;
        public string bindingGroup => m_BindingGroup;
        public ReadOnlyArray<DeviceRequirement> deviceRequirements => m_DeviceRequirements;

        /// <summary>The first fitting device for each requirement, or null if a needed one is missing.</summary>
        internal InputDevice[] Pick(InputDevice[] devices)
        {
            var needs = deviceRequirements;
            var picked = needs.Select(need => Array.Find(devices, device => InputControlPath.TryFindControl(device, need.controlPath) != null)).ToArray();
            bool IsAlternative(int index) => needs[index].isOR || index + 1 < needs.Count && needs[index + 1].isOR;
            if (picked.Where((device, index) => device == null && !needs[index].isOptional && !IsAlternative(index)).Any()) return null;
            return picked.Any(device => device != null) ? picked.Where(device => device != null).Distinct().ToArray() : null;
        }
    }
}
