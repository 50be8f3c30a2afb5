using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Draws a <see cref="WindowModel"/>.</summary>
    sealed class BridgeWindow : EditorWindow
    {
        static bool hadApprovals;

        readonly WindowModel model = new WindowModel();
        Vector2 scroll;

        // Without focus, GetWindow leaves a docked window behind the other tabs.
        public static void Open(bool focus) => GetWindow<BridgeWindow>(false, "Unity Bridge", focus).ShowTab();

        /// <summary>A request that nobody sees would only expire.</summary>
        public static void ShowIfNew(Approval[] approvals)
        {
            var isNew = approvals.Length > 0 && !hadApprovals;
            hadApprovals = approvals.Length > 0;
            if (isNew && !Application.isBatchMode) Open(focus: false);
        }

        void OnEnable() => minSize = new Vector2(460, 240);

        // Rows never change between the passes of an event, nor while a button is held: it would become another's.
        void OnInspectorUpdate()
        {
            if (Bridge.Services != null && GUIUtility.hotControl == 0 && model.Refresh()) Repaint();
        }

        void OnGUI()
        {
            Action action = TakeDrop(Event.current);
            scroll = EditorGUILayout.BeginScrollView(scroll);
            foreach (var row in model.Rows)
                if (Draw(row) is Action click) action = () => model.Do(click);
            EditorGUILayout.EndScrollView();
            if (action == null) return;
            action();
            Repaint();
            // A file panel spoils the layout of the event that opened it.
            GUIUtility.ExitGUI();
        }

        Action TakeDrop(Event current)
        {
            var isDrop = current.type == EventType.DragPerform;
            if (!isDrop && current.type != EventType.DragUpdated) return null;
            var paths = DragAndDrop.paths;
            if (Bridge.Services == null || !paths.Any(UserTasks.IsScript)) return null;
            DragAndDrop.visualMode = DragAndDropVisualMode.Copy;
            current.Use();
            if (!isDrop) return null;
            DragAndDrop.AcceptDrag();
            return () => model.Drop(paths);
        }

        static Action Draw(Row row)
        {
            if (row.Style == Row.Look.Heading) EditorGUILayout.Space();
            EditorGUILayout.BeginHorizontal();
            var click = row.Style == Row.Look.Choice ? DrawChoice(row) : DrawText(row);
            EditorGUILayout.EndHorizontal();
            return click;
        }

        static Action DrawChoice(Row row)
        {
            GUILayout.Label(row.Text, EditorStyles.label, GUILayout.Width(50));
            var labels = row.Buttons.Select(button => button.label).ToArray();
            var chosen = GUILayout.Toolbar(row.Chosen, labels, GUI.skin.button, GUI.ToolbarButtonSize.FitToContents);
            return chosen == row.Chosen ? null : row.Buttons[chosen].click;
        }

        static Action DrawText(Row row)
        {
            if (row.Style == Row.Look.Progress)
                EditorGUI.ProgressBar(EditorGUILayout.GetControlRect(), row.Fraction, row.Text);
            else GUILayout.Label(row.Text, Styles.Of(row.Style), GUILayout.ExpandWidth(true));
            Action clicked = null;
            foreach (var (label, click) in row.Buttons)
                if (GUILayout.Button(label, GUILayout.ExpandWidth(false))) clicked = click;
            return clicked;
        }

        /// <summary>First used inside OnGUI, where Unity's own styles exist. A task's text stays text.</summary>
        static class Styles
        {
            static GUIStyle plain, heading, box;

            public static GUIStyle Of(Row.Look look) => look switch
            {
                Row.Look.Heading => heading ??= Wrapping(EditorStyles.boldLabel),
                Row.Look.Box => box ??= Wrapping(EditorStyles.helpBox),
                _ => plain ??= Wrapping(EditorStyles.label),
            };

            static GUIStyle Wrapping(GUIStyle style) => new GUIStyle(style) { wordWrap = true, richText = false };
        }
    }
}
