// Deep comparison, for `expect`.

const isObject = (value) => typeof value === "object" && value !== null;
const definedKeys = (object) => Object.keys(object).filter((key) => object[key] !== undefined);

/**
 * Whether two values hold the same, leaving out undefined fields. With `partly`, objects in `actual` may
 * have more fields than those in `expected`.
 */
export function equal(actual, expected, partly = false, parents = []) {
  if (actual === expected || Object.is(actual, expected)) return true;
  if (!isObject(actual) || !isObject(expected)) return false;
  if (parents.some((pair) => pair[0] === actual && pair[1] === expected)) return true;
  const same = (left, right) => equal(left, right, partly, [...parents, [actual, expected]]);

  for (const kind of [Array, Map, Set, Date, RegExp, Error]) {
    if (actual instanceof kind !== expected instanceof kind && !(partly && kind === Error)) return false;
  }
  if (expected instanceof Date) return Object.is(Number(actual), Number(expected));
  if (expected instanceof RegExp || expected instanceof Error) return String(actual) === String(expected);
  if (expected instanceof Map || expected instanceof Set) {
    const [left, right] = [[...actual], [...expected]];
    return left.length === right.length && right.every((item) => left.some((other) => same(other, item)));
  }
  if (Array.isArray(expected) && actual.length !== expected.length) return false;
  if (partly) return Object.keys(expected).every((key) => same(actual[key], expected[key]));
  const keys = definedKeys(expected);
  return keys.length === definedKeys(actual).length && keys.every((key) => same(actual[key], expected[key]));
}
