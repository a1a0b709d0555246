import { SingleBar } from 'cli-progress';

type Report = (fraction: number, step: string) => void;

/** How often a line is printed where stderr is a file or a pipe. */
const LINE_INTERVAL_MS = 5000;

/** Shows a bar on stderr while `work` runs; where that is no terminal, a line every few seconds. */
export async function withProgress<Result>(
  work: (report: Report) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar({
    format: '{bar} {percentage}% {step}',
    stream: process.stderr,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: LINE_INTERVAL_MS,
    linewrap: true,
  });
  let isStarted = false;
  const report: Report = (fraction, step) => {
    if (isStarted) bar.update(fraction * 100, { step });
    else bar.start(100, fraction * 100, { step });
    isStarted = true;
  };
  try {
    return await work(report);
  } finally {
    bar.stop();
  }
}
