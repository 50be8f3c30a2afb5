using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Unity's menu items that destroy what the bridge cannot restore.</summary>
    static class DestructiveMenus
    {
        static readonly (string pattern, string loss)[] Rules =
        {
            ("^(File|Unity)/(Exit|Quit|Close)", "quits the Editor or closes one of its windows"),
            ("^(Assets|Edit)/Delete$", "deletes with no copy kept, unlike delete_object and delete_asset"),
        };

        /// <summary>Null for any other item.</summary>
        public static string LossFrom(string path) => Rules
            .Where(rule => DeniedMenus.Matches(path, rule.pattern))
            .Select(rule => $"'{path}' {rule.loss}")
            .FirstOrDefault();
    }
}
