using System.ComponentModel;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Component = UnityEngine.Component;

namespace DSH.UnityBridge
{
    /// <summary>Calls that change more than they seem to. Public only for the calls that the compiler adds.</summary>
    [ScriptHooks, EditorBrowsable(EditorBrowsableState.Never)]
    public static class EditHooks
    {
        const string Prefabs = "UnityEditor.PrefabUtility";

        static Object[] sharedBefore;

        static ObjectJournal Journal => Transaction.OnThisThread?.Objects;

        [Before("UnityEngine.Object", "set_name"), Before("UnityEngine.Component", "set_tag")]
        public static void WillSetOnOwner(Object self)
        {
            if (self is Component component && Journal != null && component != null) Track.Write(component.gameObject);
        }

        [Before("UnityEngine.GameObject", "SetActiveRecursively")]
        public static void WillSetOnDescendants(GameObject self)
        {
            if (self == null || Journal == null) return;
            foreach (var part in SceneObjects.Walk(new[] { self.transform })) Track.Write(part.gameObject);
        }

        // These getters swap in a copy of what is shared.
        [Before("UnityEngine.Renderer", "get_material", "get_materials", "GetMaterials")]
        [Before("UnityEngine.MeshFilter", "get_mesh")]
        public static void WillCopy(Component self)
        {
            if (self != null && Journal != null) sharedBefore = SharedBy(Track.MayWrite(self));
        }

        [After("UnityEngine.Renderer", "get_material", "get_materials", "GetMaterials")]
        [After("UnityEngine.MeshFilter", "get_mesh")]
        public static void Copied(Component self)
        {
            if (Journal == null) return;
            foreach (var copy in SharedBy(self).Except(sharedBefore)) Track.Created(copy);
        }

        [Instead("UnityEditor.SerializedObject", "ApplyModifiedProperties")]
        public static bool Apply(SerializedObject self) =>
            WillApply(self) ? self.ApplyModifiedProperties() : self.ApplyModifiedPropertiesWithoutUndo();

        [Before("UnityEditor.SerializedObject", "ApplyModifiedPropertiesWithoutUndo")]
        public static void WillApplyWithoutUndo(SerializedObject self) => WillApply(self);

        [Before("UnityEditor.EditorUtility", "SetDirty")]
        public static void WillSetDirty(Object arg0)
        {
            if (arg0 == null || !(Journal is ObjectJournal journal) || journal.Made.Has(arg0)) return;
            if (!EditorUtility.IsPersistent(arg0)) WillDirtyScene();
            else if (journal.Touch(arg0, Touch.Possible, coversUndo: false) is TouchedObject touched)
                touched.IsMarkedByScript = true;
        }

        [Before("UnityEditor.SceneManagement.EditorSceneManager", "MarkSceneDirty", "MarkAllScenesDirty")]
        public static void WillDirtyScene() => Journal?.NoteUnseen();

        // What changes from here on is no longer in the file.
        [After("UnityEditor.AssetDatabase", "CreateAsset", "AddObjectToAsset")]
        public static void BecameAsset(Object arg0)
        {
            if (arg0 != null && Journal?.Touch(arg0, Touch.Possible, coversUndo: false) is TouchedObject touched)
                touched.Settle(isLast: false);
        }

        [Before(Prefabs, "Revert*", "Unpack*", "ReplacePrefabAssetOf*", "ConvertTo*", "Apply*")]
        [Before(Prefabs, "SaveAsPrefabAssetAndConnect", "SetPropertyModifications", "RemoveUnusedOverrides")]
        [Before("UnityEditorInternal.ComponentUtility", "MoveComponent*", "DestroyComponentsMatching")]
        public static void WillRebuild(object arg0)
        {
            if (!(Journal is ObjectJournal journal)) return;
            journal.Settle(isLast: false);
            journal.Structure.Shapes.BeginCall();
            var given = arg0 is SerializedProperty property
                ? property.serializedObject.targetObjects
                : arg0 as Object[] ?? new[] { arg0 as Object };
            foreach (var owner in given.Where(each => each != null).Select(References.OwnerOf))
                if (owner != null)
                    journal.Structure.WillRebuild(PrefabUtility.GetOutermostPrefabInstanceRoot(owner) ?? owner);
        }

        [After(Prefabs, "Revert*", "Unpack*", "ReplacePrefabAssetOf*", "ConvertTo*", "Apply*")]
        [After(Prefabs, "SaveAsPrefabAssetAndConnect", "SetPropertyModifications", "RemoveUnusedOverrides")]
        [After("UnityEditorInternal.ComponentUtility", "MoveComponent*", "DestroyComponentsMatching")]
        public static void Rebuilt() => Journal?.Structure.Shapes.EndCall();

        // Only Unity's own record brings back the added objects that these destroy.
        [Instead(Prefabs, "RevertPrefabInstance")]
        public static void RevertInstance(GameObject arg0, InteractionMode arg1) =>
            PrefabUtility.RevertPrefabInstance(arg0, ModeFor(arg0, arg1));

        [Instead(Prefabs, "RevertAddedGameObject")]
        public static void RevertAdded(GameObject arg0, InteractionMode arg1) =>
            PrefabUtility.RevertAddedGameObject(arg0, ModeFor(arg0, arg1));

        [Before("UnityEditor.GameObjectUtility", "RemoveMonoBehavioursWithMissingScript")]
        public static void WillRemoveMissing(GameObject arg0)
        {
            if (arg0 == null || !(Transaction.OnThisThread is Transaction transaction) ||
                GameObjectUtility.GetMonoBehavioursWithMissingScriptCount(arg0) == 0 ||
                !(transaction.Objects.Touch(arg0, Touch.Possible, coversUndo: false) is TouchedObject touched) ||
                touched.IsNew || touched.Home == Home.Scratch)
                return;
            (touched.IsRebuilt, touched.IsBeyondUndo) = (true, true);
            if (touched.Home == Home.Scene) transaction.Scenes.NoteChange(arg0.scene);
            transaction.NoteIrreversible("Undo cannot bring back the missing scripts that it removed");
        }

        /// <returns>False if Undo is to know nothing of the objects.</returns>
        static bool WillApply(SerializedObject edits)
        {
            if (!(Journal is ObjectJournal journal) || !edits.hasModifiedProperties) return true;
            var targets = edits.targetObjects.Where(target => target != null).ToList();
            targets.ForEach(target => journal.Touch(target, Touch.Sure | Touch.Anywhere));
            return targets.Exists(one => Homes.Of(one) != Home.Scratch && !journal.Made.IsUnregistered(one));
        }

        static InteractionMode ModeFor(GameObject instance, InteractionMode given) =>
            instance != null && Journal?.Made.IsUnregistered(instance) == false && Homes.Of(instance) == Home.Scene
                ? InteractionMode.UserAction
                : given;

        static Object[] SharedBy(Component user) =>
            user is Renderer renderer ? renderer.sharedMaterials : new Object[] { ((MeshFilter)user).sharedMesh };
    }
}
