using System;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Gives Unity the passwords for one build, and then puts back what the user had typed.</summary>
    sealed class AndroidSigning : IDisposable
    {
        readonly (string keystore, string key)? before;

        public AndroidSigning(string keystorePass, string keyaliasPass)
        {
            if (keystorePass == null && keyaliasPass == null) return;
            before = (PlayerSettings.Android.keystorePass, PlayerSettings.Android.keyaliasPass);
            if (keystorePass != null) PlayerSettings.Android.keystorePass = keystorePass;
            if (keyaliasPass != null) PlayerSettings.Android.keyaliasPass = keyaliasPass;
        }

        public void Dispose()
        {
            if (before != null)
                (PlayerSettings.Android.keystorePass, PlayerSettings.Android.keyaliasPass) = before.Value;
        }
    }
}
