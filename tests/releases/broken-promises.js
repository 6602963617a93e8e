const isObject = (value) => typeof value === 'object' && value !== null;

/** Words for people, and limits, which are compared by themselves. */
const PROSE = new Set(['description', 'summary']);
const CEILINGS = new Set(['maximum', 'maxLength', 'maxItems']);
const FLOORS = new Set(['minimum', 'exclusiveMinimum', 'minLength', 'minItems']);

function compareLists(before, now, path) {
  const name = path.at(-1);
  if (name === 'required' && path.includes('requestBody')) {
    return now
      .filter((field) => !before.includes(field))
      .map((field) => `${path.join(' ')}: ${field} is new`);
  }
  if (name === 'parameters') {
    const byName = (list) => Object.fromEntries(list.map((one) => [`${one.in}:${one.name}`, one]));
    const added = Object.entries(byName(now)).filter(
      ([key, one]) => one.required && !byName(before)[key],
    );
    return [
      ...compare(byName(before), byName(now), path),
      ...added.map(([key]) => `${path.join(' ')}: ${key} is new and required`),
    ];
  }
  return before
    .filter(
      (item) =>
        !now.some((candidate) => compare(item, candidate, path.concat('item')).length === 0),
    )
    .map((item) => `${path.join(' ')}: ${JSON.stringify(item)} is gone`);
}

function compare(before, now, path) {
  const name = path.at(-1);
  if (typeof before === 'string' && PROSE.has(name)) return [];
  if (CEILINGS.has(name) && !(now < before)) return [];
  if (FLOORS.has(name) && !(now > before)) return [];
  if (name === 'required' && path.includes('requestBody') && now === undefined) return [];
  if (now === undefined) return [`${path.join(' ')} is gone`];
  if (Array.isArray(before) && Array.isArray(now)) return compareLists(before, now, path);
  if (!isObject(before) || !isObject(now))
    return before === now ? [] : [`${path.join(' ')} has changed`];
  return Object.keys(before).flatMap((key) => compare(before[key], now[key], [...path, key]));
}

/** What a program written against the `released` OpenAPI document would miss in the `current`. */
export const brokenPromises = (released, current) =>
  ['paths', 'components'].flatMap((part) => compare(released[part], current[part], [part]));
