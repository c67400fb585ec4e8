import type { GateInput } from "./gate.ts";

export interface Horizon {
  readonly requestsPerBoundaryMean: number;
  readonly requestsPerBoundaryLowerBound: number;
  readonly unboundedExpectedRemainingRequests: number;
  readonly windowRequestUpperBound: number | null;
  readonly expectedRemainingRequests: number;
  readonly effectiveHorizonRequests: number;
}

/** How many requests are left, going by how many each completed step took. Null if nothing is known of that. */
export function estimateHorizon(input: GateInput): Horizon | null {
  const { completedBoundaryRequestCounts: counts, economics } = input;
  if (counts === null) return null;
  const mean = sum(counts) / Math.max(1, counts.length);
  const lowerBound = lowerBoundOf(counts, mean, economics.remainingRequestStddevK);
  const unbounded =
    1 + Math.floor(lowerBound * Math.max(0, input.remainingBoundaries) * economics.remainingRequestScale);
  const room = requestsUntilFull(input);
  const capped = (requests: number) => Math.min(requests, room ?? requests);
  const expected = capped(unbounded);
  return {
    requestsPerBoundaryMean: mean,
    requestsPerBoundaryLowerBound: lowerBound,
    unboundedExpectedRemainingRequests: unbounded,
    windowRequestUpperBound: room,
    expectedRemainingRequests: expected,
    effectiveHorizonRequests:
      input.priorCompactionCount === 0 ? capped(economics.firstCompactionRequestScale * expected) : expected,
  };
}

function lowerBoundOf(counts: readonly number[], mean: number, deviations: number): number {
  if (deviations === 0) return mean;
  if (counts.length < 3) return mean / 2;
  const variance = sum(counts.map((count) => (count - mean) ** 2)) / (counts.length - 1);
  return Math.max(0, mean - deviations * Math.sqrt(variance));
}

function requestsUntilFull({
  contextWindowTokens: window,
  contextTokens,
  averageContextTokenIncrement: growth,
}: GateInput) {
  if (window === null || growth === null || growth <= 0) return null;
  return Math.max(0, Math.floor((window - contextTokens) / growth));
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);
