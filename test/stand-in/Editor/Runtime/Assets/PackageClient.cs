using System;
using System.IO;
using System.Linq;
using StandIn;
using UnityEditor.PackageManager.Requests;
using UnityEngine;

namespace UnityEditor.PackageManager
{
    /// <summary>
    /// Requests take some ticks, one at a time, and a reload drops them. The packages are registered some ticks after
    /// a request has completed. While the file Registry/busy exists, nothing completes.
    /// </summary>
    public static class Client
    {
        const int Ticks = 2;
        const string DueKey = "StandIn.PackagesDue";

        static (Request request, Func<Error> work) running;
        static int waited;

        public static void Resolve() => SessionState.SetInt(DueKey, Ticks);
        public static ListRequest List() => List(false, false);
        public static ListRequest List(bool offlineMode) => List(offlineMode, false);

        public static ListRequest List(bool offlineMode, bool includeIndirectDependencies) =>
            Start(new ListRequest(), request =>
            {
                var all = Packages.Preview(PackageManifest.Read());
                request.Result = new(all.FindAll(one => includeIndirectDependencies || one.isDirectDependency));
                return null;
            });

        public static AddRequest Add(string identifier) => Start(new AddRequest(), request =>
        {
            var (name, source) = Parse(identifier);
            if (name == null) return new(ErrorCode.NotFound, $"Unable to add package [{identifier}]: no package.json");
            var manifest = PackageManifest.Read();
            manifest.Child("dependencies").Members[name] = source;
            var all = Packages.Preview(manifest);
            if (all.SelectMany(one => one.errors).FirstOrDefault() is { } error)
                return new(error.errorCode, $"Unable to add package [{identifier}]:\n  {error.message}");
            request.Result = all.Find(one => one.name == name);
            if (request.Result.source == PackageSource.Registry)
                manifest.Child("dependencies").Members[name] = request.Result.version;
            return Commit(manifest);
        });

        /// <summary>A package that another needs leaves the manifest, and stays installed.</summary>
        public static RemoveRequest Remove(string packageName) =>
            Start(new RemoveRequest { PackageIdOrName = packageName }, _ =>
                PackageManifest.Read() is var manifest && manifest.Child("dependencies").Members.Remove(packageName)
                    ? Commit(manifest)
                    : new(ErrorCode.NotFound,
                        $"Unable to remove package [{packageName}]: it cannot be found in the project manifest"));

        internal static void Tick()
        {
            var due = SessionState.GetInt(DueKey, 0);
            if (due == 0 && running.request == null || File.Exists("Registry/busy")) return;
            if (due > 0) SessionState.SetInt(DueKey, due - 1);
            if (due == 1) Register();
            if (running.request == null || ++waited < Ticks) return;
            var (request, work) = running;
            running = default;
            try
            {
                request.Error = work();
            }
            catch (FormatException error)
            {
                request.Error = new(ErrorCode.InvalidParameter, error.Message);
            }
            request.Status = request.Error == null ? StatusCode.Success : StatusCode.Failure;
        }

        static void Register()
        {
            PackageManifest.TakeIn();
            AssetDatabase.Refresh();
            PackageManifest.WriteLock(Packages.Installed);
            foreach (var error in Packages.Unresolved.SelectMany(one => one.errors))
                Debug.LogError($"An error occurred while resolving packages: {error.message}");
        }

        static Error Commit(JsonFile manifest)
        {
            PackageManifest.Write(manifest);
            PackageManifest.WriteLock(Packages.Preview(manifest));
            SessionState.SetInt(DueKey, 2 * Ticks);
            return null;
        }

        static (string name, string source) Parse(string identifier)
        {
            var parts = identifier.Split('@', 2);
            if (!parts[0].Contains(':'))
                return (parts[0], parts.ElementAtOrDefault(1) ?? PackageRegistry.Latest(parts[0]) ?? "1.0.0");
            var folder = GitPackages.IsLocalUrl(identifier) ? GitPackages.Fetch("new", identifier)
                : identifier.StartsWith("file:") ? Path.Combine("Packages", identifier["file:".Length..]) : null;
            return (File.Exists(folder + "/package.json") ? JsonFile.Read(folder + "/package.json").Text("name") : null,
                identifier);
        }

        static T Start<T>(T request, Func<T, Error> work) where T : Request
        {
            if (MainThread.Checked(running).request == null) (running, waited) = ((request, () => work(request)), 0);
            else (request.Status, request.Error) = (StatusCode.Failure,
                new(ErrorCode.Conflict, "An operation that requires exclusive access to the project is running."));
            return request;
        }
    }
}
