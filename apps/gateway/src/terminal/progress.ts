import { SingleBar } from 'cli-progress';

type Report = (fraction: number, step: string) => void;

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
    notTTYSchedule: 5000,
    linewrap: true,
  });
  let isStarted = false;
  try {
    return await work((fraction, step) => {
      if (isStarted) bar.update(fraction * 100, { step });
      else bar.start(100, fraction * 100, { step });
      isStarted = true;
    });
  } finally {
    bar.stop();
  }
}
