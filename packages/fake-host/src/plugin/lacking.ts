/** Completes an object with members that throw, naming themselves, when they are called. */
export function lacking<Whole extends object>(name: string, present: Partial<Whole>): Whole {
  return new Proxy(present, { get: (target, key) => Reflect.get(target, key) ?? absent(name, key) }) as Whole;
}

function absent(owner: string, key: string | symbol): unknown {
  // `await` and `JSON.stringify` look for these on any object.
  if (typeof key === "symbol" || key === "then" || key === "toJSON") return undefined;
  const name = `${owner}.${key}`;
  const fail = () => {
    throw new Error(`fake-host does not implement ${name}`);
  };
  return new Proxy(fail, { get: (target, inner) => Reflect.get(target, inner) ?? absent(name, inner) });
}
