using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public class InputActionAsset : ScriptableObject, IInputActionCollection2, ISerializationCallbackReceiver
    {
        [SerializeField] internal List<InputActionMap> m_ActionMaps = new();
        [SerializeField] internal List<InputControlScheme> m_ControlSchemes = new();

        ReadOnlyArray<InputDevice>? ownDevices;
        InputBinding? mask;

        public bool enabled => m_ActionMaps.Exists(map => map.enabled);
        public ReadOnlyArray<InputActionMap> actionMaps => m_ActionMaps.ToArray();
        public ReadOnlyArray<InputControlScheme> controlSchemes => m_ControlSchemes.ToArray();
        public IEnumerable<InputBinding> bindings => m_ActionMaps.SelectMany(map => map.m_Bindings);
        public InputBinding? bindingMask { get => mask; set => Rebinding.Set(out mask, value); }
        public ReadOnlyArray<InputDevice>? devices { get => ownDevices; set => Rebinding.Set(out ownDevices, value); }
        public InputAction this[string actionNameOrId] =>
            FindAction(actionNameOrId) ?? throw new KeyNotFoundException($"Cannot find action '{actionNameOrId}'");

        public static InputActionAsset FromJson(string json)
        {
            var (asset, file) = (CreateInstance<InputActionAsset>(), JsonUtility.FromJson<ActionsFile>(json));
            asset.name = file.name ?? "";
            file.AddTo(asset);
            return asset;
        }

        public InputActionMap FindActionMap(string nameOrId, bool throwIfNotFound = false) =>
            m_ActionMaps.Find(map => Names.Same(map.name, nameOrId) || map.m_Id == nameOrId.Trim('{', '}')) ??
            (throwIfNotFound ? throw new ArgumentException($"Cannot find action map '{nameOrId}' in '{name}'") : null);

        public InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false)
        {
            var parts = actionNameOrId.Split('/');
            var found = m_ActionMaps.Where(map => parts.Length == 1 || Names.Same(map.name, parts[0])).Select(map => map.FindAction(parts[^1]))
                .Where(action => action != null).OrderByDescending(action => action.enabled).FirstOrDefault();
            return found ?? (throwIfNotFound ? throw new ArgumentException($"No action '{actionNameOrId}' in '{name}'") : null);
        }

        public int FindBinding(InputBinding mask, out InputAction action)
        {
            action = this.FirstOrDefault(one => one.bindings.Any(binding => binding.path == mask.path));
            return action?.bindings.IndexOf(binding => binding.path == mask.path) ?? -1;
        }

        public int FindControlSchemeIndex(string name) => m_ControlSchemes.FindIndex(scheme => Names.Same(scheme.name, name));
        public bool Contains(InputAction action) => action?.actionMap?.asset == this;
        public void Enable() => m_ActionMaps.ForEach(map => map.Enable());
        public void Disable() => m_ActionMaps.ForEach(map => map.Disable());
        public IEnumerator<InputAction> GetEnumerator() => m_ActionMaps.SelectMany(map => map).GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
        void ISerializationCallbackReceiver.OnBeforeSerialize() { }
        void ISerializationCallbackReceiver.OnAfterDeserialize() => m_ActionMaps.ForEach(map => map.asset = this);

        void OnDestroy() => Disable();
    }

#pragma warning disable CS0649
    /// <summary>The JSON of an .inputactions file.</summary>
    [Serializable]
    sealed class ActionsFile
    {
        [Serializable]
        public sealed class Entry
        {
            public string name, id, type, expectedControlType, path, interactions, processors, groups, action, devicePath;
            public bool isComposite, isPartOfComposite, isOptional, isOR;
        }

        [Serializable]
        public sealed class Group
        {
            public string name, id, bindingGroup;
            public Entry[] actions = { }, bindings = { }, devices = { };
        }

        public string name;
        public Group[] maps = { }, controlSchemes = { };

        public void AddTo(InputActionAsset asset)
        {
            foreach (var group in maps)
            {
                var map = asset.AddActionMap(group.name);
                map.m_Id = group.id;
                foreach (var one in group.actions)
                {
                    Enum.TryParse<InputActionType>(one.type, true, out var type);
                    map.AddAction(one.name, type, null, one.interactions, one.processors, null, one.expectedControlType).m_Id = one.id;
                }
                map.m_Bindings.AddRange(group.bindings.Select(one =>
                    new InputBinding(one.path, one.action, one.groups, one.processors, one.interactions, one.name)
                    {
                        isComposite = one.isComposite,
                        isPartOfComposite = one.isPartOfComposite,
                    }));
            }
            asset.m_ControlSchemes.AddRange(controlSchemes.Select(group => new InputControlScheme(group.name, group.devices.Select(one =>
                new InputControlScheme.DeviceRequirement { controlPath = one.devicePath, isOptional = one.isOptional, isOR = one.isOR }),
                    group.bindingGroup)));
        }
    }
}
