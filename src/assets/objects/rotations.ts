/** Vectors are [x, y, z], and quaternions [x, y, z, w]. */
export type Vector = [number, number, number];
export type Quaternion = [...Vector, number];

const degree = Math.PI / 180;

export function multiply([x, y, z, w]: Quaternion, [a, b, c, d]: Quaternion): Quaternion {
  return [
    w * a + x * d + y * c - z * b,
    w * b + y * d + z * a - x * c,
    w * c + z * d + x * b - y * a,
    w * d - x * a - y * b - z * c,
  ];
}

export function rotate(by: Quaternion, vector: Vector): Vector {
  const [x, y, z] = multiply(multiply(by, [...vector, 0]), [-by[0], -by[1], -by[2], by[3]]);
  return [x, y, z];
}

/** Unity turns about z, then x, then y. */
export function fromEuler(angles: Vector): Quaternion {
  const [x, y, z] = angles.map((angle) => (angle * degree) / 2) as Vector;
  const { sin, cos } = Math;
  return multiply(multiply([0, sin(y), 0, cos(y)], [sin(x), 0, 0, cos(x)]), [0, 0, sin(z), cos(z)]);
}

export function toEuler([x, y, z, w]: Quaternion): Vector {
  const sine = Math.max(-1, Math.min(1, 2 * (w * x - y * z)));
  const angles =
    Math.abs(sine) > 0.999999
      ? [(Math.sign(sine) * Math.PI) / 2, 2 * Math.atan2(y, w), 0]
      : [
          Math.asin(sine),
          Math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y)),
          Math.atan2(2 * (x * y + w * z), 1 - 2 * (x * x + z * z)),
        ];
  return angles.map((angle) => (Math.round((angle / degree) * 1e4 + 720e4) % 360e4) / 1e4) as Vector;
}
