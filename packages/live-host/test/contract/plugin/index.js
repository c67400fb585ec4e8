// Runs on both hosts, writes down what it sees, and misbehaves when a prompt or an input tells it to.
const ANY = { input: { type: "object" }, output: { type: "object" } };
const INPUT = {
  type: "object",
  properties: { count: { type: "integer" }, nested: { type: "object" }, act: { type: "string" } },
  required: ["count"],
  additionalProperties: false,
};

export default {
  id: "contract",
  async setup(ctx) {
    const seen = [];
    const note = (sessionID, what, details = {}) => seen.push({ sessionID, what, ...structuredClone(details) });
    const said = (event, word) => event.messages.some(({ content }) => content.some((part) => part.text === word));

    await ctx.session.hook("prompt", ({ sessionID, delivery }) => void note(sessionID, "prompt", { delivery }));
    for (const kind of ["context", "generate", "compaction"]) {
      await ctx.session.hook(kind, (event) => {
        const messages = JSON.parse(JSON.stringify(event.messages));
        note(event.sessionID, kind, { messages, tools: Object.keys(event.tools), system: event.system.length });
        if (said(event, "THROW")) throw new Error("from the hook");
        if (said(event, "OWN SUMMARY") && kind === "compaction") event.result = { summary: "The hook's summary." };
        if (said(event, "APPEND")) event.messages.push({ role: "user", content: [{ type: "text", text: "Added." }] });
      });
    }

    await ctx.tool.hook("execute.before", async ({ sessionID, messageID, tool, id, input }) => {
      const step = (await ctx.session.context({ sessionID })).find((message) => message.id === messageID);
      note(sessionID, "before", { tool, id, input, recorded: step.content.find((item) => item.id === id).state.input });
    });
    await ctx.tool.hook("execute.after", (event) => {
      const { sessionID, tool, id, status, result, error } = event;
      note(sessionID, "after", { tool, id, status, result, tag: error?._tag, cause: error?.error?._tag });
      if (error) error.message += " (seen)";
      if (event.input.act === "replace") event.result = { content: "Replaced." };
    });

    async function execute({ count, act }, call) {
      if (act === "throw") throw new Error("From the tool");
      if (act === "generate") return { content: (await ctx.session.generate({ ...call, prompt: "Aside." })).text };
      if (act === "stateless") return { content: (await ctx.generate.text({ prompt: "Alone." })).text };
      if (act === "shell") {
        const shell = (await ctx.tool.list()).find((tool) => tool.id === "shell");
        return { content: (await shell.execute({ command: "echo inner" }, call)).content };
      }
      const content = Array.from({ length: count }, (_, index) => `line ${index + 1}`).join("\n");
      return act === "whole" ? { content, metadata: { truncated: false } } : { content };
    }
    await ctx.tool.transform((editor) => {
      editor.add({ name: "lines", description: "Lines.", input: INPUT, options: { codemode: false }, execute });
      editor.add({ name: "scripted", description: "Lines, for scripts.", input: INPUT, execute });
    });

    await ctx.rpc.register(
      { id: "contract", methods: { seen: ANY, storage: ANY, models: ANY }, events: {} },
      {
        seen: async ({ sessionID }) =>
          JSON.parse(JSON.stringify({ seen: seen.filter((one) => one.sessionID === sessionID) })),
        async storage() {
          for (const key of ["a/2", "a/1", "a/3", "b/1"]) await ctx.storage.set(key, { key });
          await ctx.storage.remove("a/3");
          const gone = (await ctx.storage.get("a/3")) === undefined;
          return { gone, one: await ctx.storage.get("b/1"), page: await ctx.storage.scan({ prefix: "a/", limit: 1 }) };
        },
        async models() {
          const {
            id,
            limit,
            cost,
            package: module,
          } = (await ctx.model.list()).data.find((model) => model.id === "claude-scripted");
          return { id, window: limit.context, cost, module };
        },
      },
    );

    const stop = new AbortController();
    const listening = (async () => {
      for await (const { type, data } of ctx.event.subscribe({ signal: stop.signal }))
        note(data.sessionID, type, { data });
    })();
    return () => {
      stop.abort();
      return listening.catch(() => undefined);
    };
  },
};
