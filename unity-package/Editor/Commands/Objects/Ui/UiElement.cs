using System;
using UnityEngine;

namespace DSH.UnityBridge
{
    enum UiKind { Button, Panel, Text, Image, Toggle, Slider, InputField }

    /// <summary>A uGUI element that create_object is about to make.</summary>
    abstract class UiElement
    {
        public static UiElement Of(UiKind kind, string text)
        {
            if (text != null && (kind == UiKind.Panel || kind == UiKind.Image || kind == UiKind.Slider))
                throw new CommandException("invalid_param",
                    $"A {kind} shows no 'text'. Leave it out, and create a Text with the {kind} as its parent.");
#if DSH_UGUI
            return new UiControl(kind, text);
#else
            throw new CommandException("unsupported",
                "'ui' needs uGUI, which this project lacks. Add the package com.unity.ugui, and try again.");
#endif
        }

        /// <summary>Finds or makes, through Undo, what it needs around it, and gives the parent to use.</summary>
        /// <param name="created">Is told of each object that is made.</param>
        public abstract Transform Prepare(Transform parent, Action<GameObject> created);

        /// <summary>Makes it outside any parent, and without Undo.</summary>
        public abstract GameObject Build();

        /// <summary>Adds to the reply, once it is in place.</summary>
        public abstract void Describe(GameObject made, JsonObject reply);
    }
}
