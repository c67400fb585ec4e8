/** The host cannot cancel a call to a model, so on a timeout or an interrupt we only stop waiting for it. */
export function withinTime<Answer>(call: Promise<Answer>, milliseconds: number, run: AbortSignal): Promise<Answer> {
  let giveUp: (error: Error) => void = () => {};
  const gaveUp = new Promise<never>((_, reject) => {
    giveUp = reject;
  });
  const interrupt = () => giveUp(new Error("the run was interrupted"));
  const timer = setTimeout(
    () => giveUp(new Error(`no answer came within ${milliseconds / 1000} seconds`)),
    milliseconds,
  );
  if (run.aborted) interrupt();
  run.addEventListener("abort", interrupt);
  return Promise.race([call, gaveUp]).finally(() => {
    clearTimeout(timer);
    run.removeEventListener("abort", interrupt);
  });
}
