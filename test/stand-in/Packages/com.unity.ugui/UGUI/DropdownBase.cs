using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace StandIn
{
    /// <summary>Both dropdowns. As in Unity, an open list lies on a clear blocker that covers the whole canvas.</summary>
    [RequireComponent(typeof(RectTransform))]
    public abstract class DropdownBase : Selectable, IPointerClickHandler, ISubmitHandler
    {
        const int ListOrder = 30000;

        [Serializable]
        public class OptionData
        {
            [SerializeField] string m_Text;

            public OptionData() { }
            public OptionData(string text) => m_Text = text;

            public string text { get => m_Text; set => m_Text = value; }
        }

        [Serializable]
        public class OptionDataList
        {
            [SerializeField] internal List<OptionData> m_Options = new();
        }

        [Serializable]
        public class DropdownEvent : UnityEvent<int> { }

        [SerializeField] RectTransform m_Template;
        [SerializeField] int m_Value;
        [SerializeField] OptionDataList m_Options = new();
        [SerializeField] DropdownEvent m_OnValueChanged = new();

        GameObject list, blocker;

        public RectTransform template { get => m_Template; set => m_Template = value; }
        public List<OptionData> options { get => m_Options.m_Options; set => m_Options.m_Options = value; }
        public DropdownEvent onValueChanged { get => m_OnValueChanged; set => m_OnValueChanged = value; }

        public int value
        {
            get => m_Value;
            set
            {
                if (value == m_Value || options.Count == 0) return;
                SetValueWithoutNotify(value);
                m_OnValueChanged.Invoke(m_Value);
            }
        }

        public void RefreshShownValue() => Write(null, m_Value < options.Count ? options[m_Value].text : "");
        public void AddOptions(List<string> options) => AddOptions(options.ConvertAll(text => new OptionData(text)));
        public virtual void OnPointerClick(PointerEventData eventData) => Show();
        public virtual void OnSubmit(BaseEventData eventData) => Show();

        public void AddOptions(List<OptionData> options)
        {
            this.options.AddRange(options);
            RefreshShownValue();
        }

        public void ClearOptions()
        {
            options.Clear();
            SetValueWithoutNotify(0);
        }

        public void SetValueWithoutNotify(int input)
        {
            m_Value = Mathf.Max(0, Mathf.Min(input, options.Count - 1));
            RefreshShownValue();
        }

        public void Show()
        {
            if (!IsUsable || list) return;
            blocker = Sheet("Blocker", GetComponentInParent<Canvas>().rootCanvas.transform, Vector2.zero, Vector2.one, default);
            blocker.GetComponent<UnityEngine.UI.Image>().color = Color.clear;
            blocker.AddComponent<Button>().onClick.AddListener(Hide);
            Raise(blocker, ListOrder - 1);
            list = Instantiate(m_Template.gameObject, m_Template.parent, false);
            list.name = "Dropdown List";
            list.SetActive(true);
            Raise(list, ListOrder);
            var model = list.GetComponentInChildren<Toggle>();
            for (var index = 0; index < options.Count; index++) AddItem(model, index);
            model.gameObject.SetActive(false);
        }

        public void Hide()
        {
            Destroy(list);
            Destroy(blocker);
            Select();
        }

        /// <summary>Writes on an item of the list, or with no item on the caption.</summary>
        internal abstract void Write(GameObject item, string text);

        /// <returns>The item, which still needs a label.</returns>
        internal GameObject AddUsualTemplate()
        {
            m_Template = (RectTransform)Sheet("Template", transform, Vector2.zero, Vector2.right, new(0, 150)).transform;
            var item = Sheet("Item", m_Template, Vector2.up, Vector2.one, new(0, 20)).AddComponent<Toggle>();
            m_Template.gameObject.SetActive(false);
            AddOptions(new List<string> { "Option A", "Option B", "Option C" });
            return item.gameObject;
        }

        protected override void Start() => RefreshShownValue();

        void AddItem(Toggle model, int index)
        {
            var item = Instantiate(model.gameObject, model.transform.parent, false).GetComponent<Toggle>();
            var area = (RectTransform)item.transform;
            (item.name, item.isOn) = ($"Item {index}: {options[index].text}", index == m_Value);
            area.anchoredPosition += Vector2.down * area.rect.height * index;
            Write(item.gameObject, options[index].text);
            item.onValueChanged.AddListener(_ => value = index);
            item.onValueChanged.AddListener(_ => Hide());
        }

        static void Raise(GameObject layer, int order)
        {
            var canvas = layer.AddComponent<Canvas>();
            (canvas.overrideSorting, canvas.sortingOrder) = (true, order);
            layer.AddComponent<GraphicRaycaster>();
        }

        static GameObject Sheet(string name, Transform parent, Vector2 min, Vector2 max, Vector2 size)
        {
            var area = new GameObject(name, typeof(UnityEngine.UI.Image)).GetComponent<RectTransform>();
            area.SetParent(parent, false);
            (area.anchorMin, area.anchorMax, area.pivot, area.sizeDelta, area.anchoredPosition) = (min, max, new(0.5f, 1), size, default);
            return area.gameObject;
        }
    }
}
