export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** Ends a command with exit code 1. The user sees the cause and, if there is one, what to do about it. */
export class Failure extends Error {
  readonly fix: string | undefined;

  constructor(message: string, fix?: string) {
    super(message);
    this.fix = fix;
  }
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
