// Vector maths on the plain `[x, y, z]` arrays that commands take and give.

const DEGREE = Math.PI / 180;

/** Vitest tells -0 from 0, and a test should not have to. */
const vector = (x, y, z) => [x + 0, y + 0, z + 0];

export const vec = {
  add: (a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]],
  sub: (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]],
  scale: (a, factor) => vector(a[0] * factor, a[1] * factor, a[2] * factor),
  dot: (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2],
  cross: (a, b) => vector(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]),
  length: (a) => Math.sqrt(vec.dot(a, a)),
  distance: (a, b) => vec.length(vec.sub(a, b)),
  normalize: (a) => vec.scale(a, 1 / (vec.length(a) || 1)),
  lerp: (a, b, share) => vec.add(a, vec.scale(vec.sub(b, a), share)),

  forward([pitch, yaw]) {
    const level = Math.cos(pitch * DEGREE);
    return [level * Math.cos(yaw * DEGREE), level * Math.sin(yaw * DEGREE), Math.sin(pitch * DEGREE)];
  },

  lookAt(from, to) {
    const [x, y, z] = vec.sub(to, from);
    return [Math.atan2(z, Math.hypot(x, y)) / DEGREE, Math.atan2(y, x) / DEGREE, 0];
  },
};
