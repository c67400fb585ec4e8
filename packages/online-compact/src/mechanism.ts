import type { Mechanism } from "@sol-opencode/shared-core/runtime/mechanism";
import { Progress } from "./plan/progress.ts";
import { updatePlanTool } from "./plan/tool.ts";
import { pricedFolder } from "./priced-folder.ts";
import { publishedFolder } from "./published/folder.ts";

const FOLDERS = { priced: pricedFolder, published: publishedFolder };

export const mechanism: Mechanism = {
  name: "online-compact",
  needs: ["session.generate"],
  recall: "obs_recall",
  start(services) {
    const progress = new Progress(services.failed);
    return {
      tools: [updatePlanTool(progress, services.config.policy)],
      folder: FOLDERS[services.config.policy](progress, services),
      onPrompt: (event, session) => progress.notePrompt(event, session),
      onEvent: (event, session) => progress.noteEvent(event, session),
    };
  },
};
