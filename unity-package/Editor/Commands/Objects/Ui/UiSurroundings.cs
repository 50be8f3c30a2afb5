#if DSH_UGUI
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.SceneManagement;
using UnityEngine.UI;

namespace DSH.UnityBridge
{
    /// <summary>The Canvas without which an element is not drawn, and the EventSystem that brings it clicks.</summary>
    static class UiSurroundings
    {
        public static Transform Prepare(Transform parent, Action<GameObject> created)
        {
            var prefab = PrefabMode.Stage == null ? null : PrefabMode.Stage.prefabContentsRoot.transform;
            // A prefab whose top is a RectTransform is meant for the Canvas of the scene that will hold it.
            if (prefab is RectTransform) return parent == null ? prefab : parent;
            if (parent == null) parent = ScreenCanvas(prefab == null ? SceneManager.GetActiveScene() : SceneOf(prefab));
            if (parent == null || parent.GetComponentInParent<Canvas>(true) == null)
                parent = Registered(NewCanvas(parent == null ? prefab : parent), created).transform;
            if (prefab == null && !EventSystems().Any()) Registered(NewEventSystem(SceneOf(parent)), created);
            return parent;
        }

        /// <summary>Why an element gets no clicks, or null.</summary>
        public static string WhyDeaf(Transform element)
        {
            var (canvas, stage) = (element.GetComponentInParent<Canvas>(true), PrefabMode.Stage);
            // Prefab Mode puts a Canvas of its own around a prefab that has none.
            var isOwn = canvas != null && (stage == null || canvas.transform.IsChildOf(stage.prefabContentsRoot.transform));
            if (isOwn && !canvas.GetComponents<BaseRaycaster>().Any(raycaster => raycaster.enabled))
                return $"It gets no clicks until its Canvas, '{canvas.name}', has a GraphicRaycaster that is switched on.";
            if (stage != null) return null;
            var systems = EventSystems().Where(IsOn).ToList();
            return systems.Count == 0 ? "It gets no clicks while the scene's EventSystem is switched off."
                : systems.SelectMany(system => system.GetComponents<BaseInputModule>()).Any(Works) ? null
                : $"It gets no clicks until '{systems[0].name}' has an input module that works here, such as {InputModule().Name}.";
        }

        static bool Works(BaseInputModule module) =>
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
            module.GetType() != typeof(StandaloneInputModule) &&
#endif
            module.enabled;

        static Scene SceneOf(Transform part) => part.gameObject.scene;

        static bool IsOn(Behaviour part) => part.enabled && part.gameObject.activeInHierarchy;

        static IEnumerable<EventSystem> EventSystems() =>
            SceneObjects.Roots().SelectMany(root => root.GetComponentsInChildren<EventSystem>(true));

        // A Canvas in the world, such as a health bar's, is no place for an element that names no parent.
        static Transform ScreenCanvas(Scene scene) => scene.GetRootGameObjects()
            .SelectMany(root => root.GetComponentsInChildren<Canvas>())
            .Where(canvas => IsOn(canvas) && canvas.isRootCanvas && canvas.renderMode != RenderMode.WorldSpace)
            .Select(canvas => canvas.transform).FirstOrDefault();

        static GameObject NewCanvas(Transform parent)
        {
            var canvas = UiParts.Part("Canvas", parent, typeof(Canvas), typeof(CanvasScaler), typeof(GraphicRaycaster));
            canvas.GetComponent<Canvas>().renderMode = RenderMode.ScreenSpaceOverlay;
            canvas.gameObject.layer = LayerMask.NameToLayer("UI");
            return canvas.gameObject;
        }

        static GameObject NewEventSystem(Scene scene)
        {
            var system = new GameObject("EventSystem", typeof(EventSystem), InputModule());
            SceneManager.MoveGameObjectToScene(system, scene);
            return system;
        }

        // StandaloneInputModule throws in every frame where the Input System alone handles input.
        static Type InputModule() =>
#if ENABLE_INPUT_SYSTEM
            TypeCache.GetTypesDerivedFrom<BaseInputModule>()
                .FirstOrDefault(type => type.FullName == "UnityEngine.InputSystem.UI.InputSystemUIInputModule") ??
#endif
            typeof(StandaloneInputModule);

        static GameObject Registered(GameObject made, Action<GameObject> created)
        {
            Undo.RegisterCreatedObjectUndo(made, Undo.GetCurrentGroupName());
            created(made);
            return made;
        }
    }
}
#endif
