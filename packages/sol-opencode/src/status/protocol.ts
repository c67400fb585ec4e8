/** What the server tells the TUI. The server does the wording, so that the TUI only draws. */

export type Tone = "base" | "muted" | "success" | "warning" | "error";

export interface Line {
  readonly label?: string;
  readonly text: string;
  readonly tone?: Tone;
}

export interface Section {
  readonly title: string;
  readonly lines: readonly Line[];
}

export interface Status {
  readonly panel: readonly Line[];
  readonly detail: readonly Section[];
  readonly paused: boolean;
}

export interface Toast {
  readonly message: string;
  readonly variant: "info" | "error";
  readonly sessionID?: string;
}

const OBJECT = { type: "object" } as const;
const SESSION = { type: "object", properties: { sessionID: { type: "string" } }, required: ["sessionID"] } as const;

export const STATUS_RPC = {
  id: "sol-opencode",
  methods: {
    /** Answers with a `Status`. */
    status: { input: SESSION, output: OBJECT },
    /** Answers with the new `Status`. */
    togglePause: { input: SESSION, output: OBJECT },
    /** Answers with `{ toasts }`: the problems that arose before the TUI was listening. */
    problems: { input: OBJECT, output: OBJECT },
  },
  events: { changed: { schema: SESSION }, toast: { schema: OBJECT } },
} as const;
