using System.Collections.Generic;
using System.Linq;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [DisallowMultipleComponent]
    public class ToggleGroup : UIBehaviour
    {
        [SerializeField] bool m_AllowSwitchOff;

        public bool allowSwitchOff { get => m_AllowSwitchOff; set => m_AllowSwitchOff = value; }

        public IEnumerable<Toggle> ActiveToggles() => Selectable.allSelectablesArray.OfType<Toggle>().Where(toggle => toggle.group == this && toggle.isOn);
        public Toggle GetFirstActiveToggle() => ActiveToggles().FirstOrDefault();
        public bool AnyTogglesOn() => ActiveToggles().Any();
    }
}
