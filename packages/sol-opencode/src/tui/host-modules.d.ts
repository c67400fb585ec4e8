// OpenCode lends a TUI plugin its own copies of these, so they are not installed. This is what we use of them.

declare module "solid-js" {
  export function createSignal<Value>(): [() => Value | undefined, (value: Value | undefined) => void];
  export function createEffect(effect: () => void): void;
  export function onCleanup(cleanup: () => void): void;
}

declare module "@opentui/solid/jsx-runtime" {
  export function jsx(element: "box" | "text" | "scrollbox" | "b", properties: object): object;
}
