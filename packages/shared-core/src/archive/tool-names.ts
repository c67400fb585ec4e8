export const RECALL_TOOLS = ["obs_recall", "evidence_recall"] as const;
export type RecallTool = (typeof RECALL_TOOLS)[number];

export const isRecallTool = (tool: string) => RECALL_TOOLS.some((name) => name === tool);
