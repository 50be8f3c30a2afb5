using System;
using System.Linq;

namespace UnityEngine.InputSystem
{
    public static class InputActionSetupExtensions
    {
        public struct BindingSyntax
        {
            internal InputAction Action;
            internal int Index;

            public InputBinding binding => Action.AllBindings[Index];

            public BindingSyntax WithPath(string path) => Edit(one => { one.path = path; return one; });
            public BindingSyntax WithGroup(string group) => Edit(one => { one.groups += ";" + group; return one; });
            public BindingSyntax WithInteraction(string interaction) => Edit(one => { one.interactions += "," + interaction; return one; });
            public BindingSyntax WithProcessor(string processor) => Edit(one => { one.processors += "," + processor; return one; });
            public BindingSyntax WithGroups(string groups) => WithGroup(groups);
            public BindingSyntax WithInteractions(string interactions) => WithInteraction(interactions);
            public BindingSyntax WithProcessors(string processors) => WithProcessor(processors);

            internal BindingSyntax Edit(Func<InputBinding, InputBinding> change)
            {
                Action.AllBindings[Index] = change(binding);
                InputAction.ResolveAll();
                return this;
            }
        }

        public struct CompositeSyntax
        {
            internal InputAction Action;

            public CompositeSyntax With(string name, string binding, string groups = null, string processors = null)
            {
                Action.AddBinding(new InputBinding(binding, null, groups, processors, null, name) { isPartOfComposite = true });
                return this;
            }
        }

        public struct ControlSchemeSyntax
        {
            internal InputActionAsset Asset;
            internal int Index;

            public ControlSchemeSyntax WithRequiredDevice<TDevice>() where TDevice : InputDevice => WithRequiredDevice($"<{typeof(TDevice).Name}>");
            public ControlSchemeSyntax WithOptionalDevice<TDevice>() where TDevice : InputDevice => WithOptionalDevice($"<{typeof(TDevice).Name}>");
            public ControlSchemeSyntax WithRequiredDevice(string controlPath) => With(new() { controlPath = controlPath });
            public ControlSchemeSyntax WithOptionalDevice(string controlPath) => With(new() { controlPath = controlPath, isOptional = true });

            ControlSchemeSyntax With(InputControlScheme.DeviceRequirement need)
            {
                var scheme = Asset.m_ControlSchemes[Index];
                Asset.m_ControlSchemes[Index] = new(scheme.name, scheme.deviceRequirements.Append(need), scheme.bindingGroup);
                return this;
            }
        }

        public static InputActionMap AddActionMap(this InputActionAsset asset, string name)
        {
            asset.AddActionMap(new InputActionMap(name));
            return asset.m_ActionMaps[^1];
        }

        public static void AddActionMap(this InputActionAsset asset, InputActionMap map)
        {
            map.asset = asset;
            asset.m_ActionMaps.Add(map);
        }

        public static ControlSchemeSyntax AddControlScheme(this InputActionAsset asset, string name)
        {
            asset.m_ControlSchemes.Add(new(name));
            return new() { Asset = asset, Index = asset.m_ControlSchemes.Count - 1 };
        }

        public static InputAction AddAction(this InputActionMap map, string name, InputActionType type = default, string binding = null,
            string interactions = null, string processors = null, string groups = null, string expectedControlLayout = null)
        {
            if (map.enabled) throw new InvalidOperationException($"Cannot add action '{name}' to map '{map.name}' while it the map is enabled");
            var isBound = !string.IsNullOrEmpty(binding);
            var action =
                new InputAction(name, type, null, isBound ? null : interactions, isBound ? null : processors, expectedControlLayout) { actionMap = map };
            action.m_Id = Guid.NewGuid().ToString();
            map.m_Actions.Add(action);
            if (isBound) action.AddBinding(binding, interactions, processors, groups);
            return action;
        }

        public static BindingSyntax AddBinding(
            this InputAction action, string path, string interactions = null, string processors = null, string groups = null) =>
            action.AddBinding(new InputBinding(path, null, groups, processors, interactions));

        public static BindingSyntax AddBinding(this InputAction action, InputControl control) => action.AddBinding(control.path);

        public static BindingSyntax AddBinding(this InputAction action, InputBinding binding = default)
        {
            binding.action = action.name;
            action.AllBindings.Add(binding);
            InputAction.ResolveAll();
            return new() { Action = action, Index = action.AllBindings.Count - 1 };
        }

        public static CompositeSyntax AddCompositeBinding(this InputAction action, string composite, string interactions = null, string processors = null)
        {
            action.AddBinding(new InputBinding(composite, null, null, processors, interactions) { isComposite = true });
            return new() { Action = action };
        }

        public static BindingSyntax ChangeBinding(this InputAction action, int index) => new() { Action = action, Index = action.OwnIndices.ElementAt(index) };
    }

    public static class InputActionRebindingExtensions
    {
        public static void ApplyBindingOverride(this InputAction action, int bindingIndex, string path) =>
            action.ChangeBinding(bindingIndex).Edit(binding => { binding.overridePath = path; return binding; });

        public static void ApplyBindingOverride(this InputAction action, string newPath)
        {
            for (var index = 0; index < action.bindings.Count; index++) action.ApplyBindingOverride(index, newPath);
        }

        public static void RemoveAllBindingOverrides(this InputAction action) => action.ApplyBindingOverride(null);
    }
}
