import { changesFiles } from "@sol-opencode/shared-core/host/calls";
import type { Mechanism } from "@sol-opencode/shared-core/runtime/mechanism";
import { Fusion } from "./fusion.ts";
import { advertise } from "./then-run.ts";

export const mechanism: Mechanism = {
  name: "action-fusion",
  needs: ["tool.hook", "tool.list", "session.context", "event.subscribe"],
  start({ ctx }) {
    const fusion = new Fusion(ctx);
    return {
      shapeTools: advertise,
      beforeTool: (event, session) => (changesFiles(event.tool) ? fusion.beforeChange(event, session) : undefined),
      afterTool: (event, session) => (changesFiles(event.tool) ? fusion.afterChange(event, session) : undefined),
      onEvent: (event, session) => fusion.observe(event, session),
      dispose: () => fusion.dispose(),
    };
  },
};
