using System.Collections;
using System.Collections.Generic;

namespace UnityEditor.PackageManager
{
    public enum StatusCode { InProgress = 0, Success = 1, Failure = 2 }

    public enum ErrorCode { Unknown = 0, NotFound = 1, Forbidden = 2, InvalidParameter = 3, Conflict = 4 }

    public class Error
    {
        internal Error(ErrorCode errorCode, string message) => (this.errorCode, this.message) = (errorCode, message);

        public ErrorCode errorCode { get; }
        public string message { get; }
    }

    public struct DependencyInfo
    {
        public string name { get; internal set; }
        public string version { get; internal set; }
    }

    public class PackageCollection : IEnumerable<PackageInfo>
    {
        readonly IEnumerable<PackageInfo> packages;

        internal PackageCollection(IEnumerable<PackageInfo> packages) => this.packages = packages;

        public Error error => null;

        IEnumerator<PackageInfo> IEnumerable<PackageInfo>.GetEnumerator() => packages.GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => packages.GetEnumerator();
    }
}

namespace UnityEditor.PackageManager.Requests
{
    public abstract class Request
    {
        internal Request() { }

        public StatusCode Status { get; internal set; }
        public Error Error { get; internal set; }
        public bool IsCompleted => Status != StatusCode.InProgress;
    }

    public abstract class Request<T> : Request
    {
        internal Request() { }

        public T Result { get; internal set; }
    }

    public sealed class AddRequest : Request<PackageInfo> { }

    public sealed class ListRequest : Request<PackageCollection> { }

    public sealed class RemoveRequest : Request
    {
        public string PackageIdOrName { get; internal set; }
    }
}
