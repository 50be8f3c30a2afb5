using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    [BuiltInValue]
    public struct Matrix4x4 : IEquatable<Matrix4x4>
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;

        public Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3)
        {
            (m00, m10, m20, m30) = (column0.x, column0.y, column0.z, column0.w);
            (m01, m11, m21, m31) = (column1.x, column1.y, column1.z, column1.w);
            (m02, m12, m22, m32) = (column2.x, column2.y, column2.z, column2.w);
            (m03, m13, m23, m33) = (column3.x, column3.y, column3.z, column3.w);
        }

        public static Matrix4x4 zero => default;
        public static Matrix4x4 identity => Scale(Vector3.one);

        public Matrix4x4 transpose => new(GetRow(0), GetRow(1), GetRow(2), GetRow(3));
        public Quaternion rotation => Quaternion.LookRotation(GetColumn(2), GetColumn(1));
        public bool isIdentity => this == identity;

        public Matrix4x4 inverse
        {
            get
            {
                Matrix4x4 left = this, right = identity;
                for (var column = 0; column < 4; column++)
                {
                    var pivot = column;
                    for (var row = column + 1; row < 4; row++)
                        if (Math.Abs(left[row, column]) > Math.Abs(left[pivot, column])) pivot = row;
                    var size = left[pivot, column];
                    if (size == 0) return zero;
                    Vector4 leftRow = left.GetRow(pivot) / size, rightRow = right.GetRow(pivot) / size;
                    left.SetRow(pivot, left.GetRow(column));
                    right.SetRow(pivot, right.GetRow(column));
                    for (var row = 0; row < 4; row++)
                    {
                        var factor = left[row, column];
                        left.SetRow(row, row == column ? leftRow : left.GetRow(row) - leftRow * factor);
                        right.SetRow(row, row == column ? rightRow : right.GetRow(row) - rightRow * factor);
                    }
                }
                return right;
            }
        }

        public float this[int row, int column]
        {
            get => this[row + column * 4];
            set => this[row + column * 4] = value;
        }

        public unsafe float this[int index]
        {
            get
            {
                fixed (float* cells = &m00) return cells[Checked(index)];
            }
            set
            {
                fixed (float* cells = &m00) cells[Checked(index)] = value;
            }
        }

        static int Checked(int index) => index is >= 0 and < 16 ? index : throw Numbers.BadIndex("matrix");

        public Vector4 GetColumn(int index) => new(this[0, index], this[1, index], this[2, index], this[3, index]);
        public Vector4 GetRow(int index) => new(this[index, 0], this[index, 1], this[index, 2], this[index, 3]);
        public Vector3 GetPosition() => GetColumn(3);
        public Vector3 MultiplyVector(Vector3 vector) => this * (Vector4)vector;
        public Vector3 MultiplyPoint3x4(Vector3 point) => MultiplyVector(point) + GetPosition();

        public Vector3 MultiplyPoint(Vector3 point) =>
            MultiplyPoint3x4(point) / (m30 * point.x + m31 * point.y + m32 * point.z + m33);

        public void SetRow(int index, Vector4 row)
        {
            for (var column = 0; column < 4; column++) this[index, column] = row[column];
        }

        public void SetColumn(int index, Vector4 column)
        {
            for (var row = 0; row < 4; row++) this[row, index] = column[row];
        }

        public static Matrix4x4 Inverse(Matrix4x4 m) => m.inverse;
        public static Matrix4x4 Translate(Vector3 vector) => TRS(vector, Quaternion.identity, Vector3.one);
        public static Matrix4x4 Rotate(Quaternion q) => TRS(Vector3.zero, q, Vector3.one);
        public static Matrix4x4 Scale(Vector3 vector) => TRS(Vector3.zero, Quaternion.identity, vector);

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) =>
            new(q * Vector3.right * s.x, q * Vector3.up * s.y, q * Vector3.forward * s.z, new(pos.x, pos.y, pos.z, 1));

        public static Matrix4x4 Perspective(float fov, float aspect, float zNear, float zFar)
        {
            float focal = 1 / Mathf.Tan(fov * Mathf.Deg2Rad / 2), depth = zNear - zFar;
            return new()
            {
                m00 = focal / aspect, m11 = focal, m32 = -1,
                m22 = (zFar + zNear) / depth, m23 = 2 * zFar * zNear / depth,
            };
        }

        public static Matrix4x4 Ortho(float left, float right, float bottom, float top, float zNear, float zFar) =>
            Scale(new(2 / (right - left), 2 / (top - bottom), 2 / (zNear - zFar))) *
            Translate(new Vector3(-left - right, -bottom - top, zNear + zFar) / 2);

        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) =>
            new(lhs * rhs.GetColumn(0), lhs * rhs.GetColumn(1), lhs * rhs.GetColumn(2), lhs * rhs.GetColumn(3));

        public static Vector4 operator *(Matrix4x4 lhs, Vector4 vector) => new(
            lhs.m00 * vector.x + lhs.m01 * vector.y + lhs.m02 * vector.z + lhs.m03 * vector.w,
            lhs.m10 * vector.x + lhs.m11 * vector.y + lhs.m12 * vector.z + lhs.m13 * vector.w,
            lhs.m20 * vector.x + lhs.m21 * vector.y + lhs.m22 * vector.z + lhs.m23 * vector.w,
            lhs.m30 * vector.x + lhs.m31 * vector.y + lhs.m32 * vector.z + lhs.m33 * vector.w);

        public static bool operator ==(Matrix4x4 lhs, Matrix4x4 rhs) =>
            Enumerable.Range(0, 4).All(index => lhs.GetColumn(index) == rhs.GetColumn(index));

        public static bool operator !=(Matrix4x4 lhs, Matrix4x4 rhs) => !(lhs == rhs);

        (Vector4, Vector4, Vector4, Vector4) Columns => (GetColumn(0), GetColumn(1), GetColumn(2), GetColumn(3));

        public bool Equals(Matrix4x4 other) => Columns.Equals(other.Columns);
        public override bool Equals(object other) => other is Matrix4x4 matrix && Equals(matrix);
        public override int GetHashCode() => Columns.GetHashCode();

        public override string ToString()
        {
            var text = "";
            for (var cell = 0; cell < 16; cell++)
                text += Numbers.Text(this[cell / 4, cell % 4], null, "F5") + (cell % 4 == 3 ? "\n" : "\t");
            return text;
        }
    }
}
