using UnityEngine.UIElements;

namespace StandIn
{
    static partial class NativeSystems
    {
        static partial void UpdateCanvasRectTransform() => Canvases.FitToScreen();
        static partial void UIElementsUpdatePanels() => UIDocument.LayOutAll();
        static partial void PlayerUpdateCanvases() => Canvases.Draw();
    }
}
