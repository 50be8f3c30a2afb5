using StandIn;

namespace UnityEngine
{
    public enum Space { World = 0, Self = 1 }

    [Native(4, Version = 2), DisallowMultipleComponent]
    public partial class Transform : Component
    {
        [Saved("m_LocalRotation")] Quaternion _rotation = Quaternion.identity;
        [Saved("m_LocalPosition")] internal Vector3 _position;
        [Saved("m_LocalScale")] Vector3 _scale = Vector3.one;
        [Saved("m_ConstrainProportionsScale")] internal bool _constrainsScale = false;
        [Saved("m_LocalEulerAnglesHint", Hidden = true)] Vector3 _eulerHint = Vector3.zero;

        protected internal Transform() { }

        internal virtual Vector3 Offset { get => _position; set => _position = value; }

        public Vector3 localPosition
        {
            get => Self(this).Offset;
            set
            {
                if (IsValid(value, "localPosition")) Changing(this).Offset = value;
            }
        }

        public Vector3 localScale
        {
            get => Get(_scale);
            set
            {
                if (IsValid(value, "localScale")) Set(ref _scale, value);
            }
        }

        public Quaternion localRotation
        {
            get => Get(_rotation);
            set
            {
                if (IsValid(new(value.x, value.y, value.z), "localRotation")) Set(ref _rotation, value.normalized);
            }
        }

        public Vector3 position
        {
            get => Get(father) is null ? Offset : father.TransformPoint(Offset);
            set
            {
                if (IsValid(value, "position")) Changing(this).Offset = father?.InverseTransformPoint(value) ?? value;
            }
        }

        public Quaternion rotation
        {
            get
            {
                var total = Get(_rotation);
                for (var level = father; level is not null; level = level.father) total = level._rotation * total;
                return total;
            }
            set => localRotation = father is null ? value : Quaternion.Inverse(father.rotation) * value;
        }

        public Vector3 lossyScale
        {
            get
            {
                if (Get(father) is null) return _scale;
                var unrotated = Matrix4x4.Rotate(Quaternion.Inverse(rotation)) * localToWorldMatrix;
                return new(unrotated.m00, unrotated.m11, unrotated.m22);
            }
        }

        public Matrix4x4 localToWorldMatrix
        {
            get
            {
                var total = Self(this).LocalMatrix;
                for (var level = father; level is not null; level = level.father) total = level.LocalMatrix * total;
                return total;
            }
        }

        Matrix4x4 LocalMatrix => Matrix4x4.TRS(Offset, _rotation, _scale);

        public Matrix4x4 worldToLocalMatrix => localToWorldMatrix.inverse;
        public Vector3 eulerAngles { get => rotation.eulerAngles; set => rotation = Quaternion.Euler(value); }
        public Vector3 forward { get => rotation * Vector3.forward; set => rotation = Quaternion.LookRotation(value); }
        public Vector3 up { get => rotation * Vector3.up; set => Point(Vector3.up, value); }
        public Vector3 right { get => rotation * Vector3.right; set => Point(Vector3.right, value); }

        public Vector3 localEulerAngles
        {
            get => localRotation.eulerAngles;
            set => localRotation = Quaternion.Euler(value);
        }

        void Point(Vector3 axis, Vector3 direction) => rotation = Quaternion.FromToRotation(axis, direction);

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        public void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation) =>
            (this.localPosition, this.localRotation) = (localPosition, localRotation);

        public void GetPositionAndRotation(out Vector3 position, out Quaternion rotation) =>
            (position, rotation) = (this.position, this.rotation);

        public Vector3 TransformPoint(Vector3 position)
        {
            for (var level = Self(this); level is not null; level = level.father)
                position = level._rotation * Vector3.Scale(level._scale, position) + level.Offset;
            return position;
        }

        public Vector3 InverseTransformPoint(Vector3 position)
        {
            position = Get(father)?.InverseTransformPoint(position) ?? position;
            return Divide(Quaternion.Inverse(_rotation) * (position - Offset), _scale);
        }

        public Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new(x, y, z));
        public Vector3 TransformDirection(Vector3 direction) => rotation * direction;
        public Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;
        public Vector3 TransformVector(Vector3 vector) => localToWorldMatrix.MultiplyVector(vector);
        public Vector3 InverseTransformVector(Vector3 vector) => InverseTransformPoint(position + vector);

        public void Translate(float x, float y, float z) => Translate(new Vector3(x, y, z));
        public void Translate(float x, float y, float z, Space relativeTo) => Translate(new(x, y, z), relativeTo);
        public void Translate(Vector3 translation) => Translate(translation, Space.Self);

        public void Translate(Vector3 translation, Space relativeTo) =>
            position += relativeTo == Space.World ? translation : TransformDirection(translation);

        public void Rotate(Vector3 eulers) => Rotate(eulers, Space.Self);
        public void Rotate(Vector3 eulers, Space relativeTo) => Turn(Quaternion.Euler(eulers), relativeTo);
        public void Rotate(float xAngle, float yAngle, float zAngle) => Rotate(xAngle, yAngle, zAngle, Space.Self);
        public void Rotate(Vector3 axis, float angle) => Rotate(axis, angle, Space.Self);

        public void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo) =>
            Rotate(new Vector3(xAngle, yAngle, zAngle), relativeTo);

        public void Rotate(Vector3 axis, float angle, Space relativeTo) =>
            Turn(Quaternion.AngleAxis(angle, axis), relativeTo);

        public void RotateAround(Vector3 point, Vector3 axis, float angle)
        {
            position = point + Quaternion.AngleAxis(angle, axis) * (position - point);
            Rotate(axis, angle, Space.World);
        }

        void Turn(Quaternion turn, Space relativeTo)
        {
            if (relativeTo == Space.Self) localRotation *= turn;
            else rotation = turn * rotation;
        }

        public void LookAt(Transform target) => LookAt(target, Vector3.up);
        public void LookAt(Vector3 worldPosition) => LookAt(worldPosition, Vector3.up);

        public void LookAt(Transform target, Vector3 worldUp)
        {
            if (target) LookAt(target.position, worldUp);
        }

        public void LookAt(Vector3 worldPosition, Vector3 worldUp)
        {
            if (worldPosition != position) rotation = Quaternion.LookRotation(worldPosition - position, worldUp);
        }

        internal void SetWorld(Vector3 worldPosition, Quaternion worldRotation, Vector3 worldScale)
        {
            SetPositionAndRotation(worldPosition, worldRotation);
            _scale = Vector3.one;
            _scale = Divide(worldScale, lossyScale);
        }

        static Vector3 Divide(Vector3 a, Vector3 b) =>
            new(b.x == 0 ? 0 : a.x / b.x, b.y == 0 ? 0 : a.y / b.y, b.z == 0 ? 0 : a.z / b.z);

        bool IsValid(Vector3 value, string property)
        {
            if (float.IsFinite(value.x) && float.IsFinite(value.y) && float.IsFinite(value.z)) return true;
            Debug.LogError($"transform.{property} assign attempt for '{name}' is not valid. " +
                $"Input {property} is {{ {value.ToString("F6").Trim('(', ')')} }}.", this);
            return false;
        }
    }
}
