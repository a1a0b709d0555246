import { VitalsError } from '@vitals/core';

/** A prompt takes Ctrl-C for itself, so the process gets no signal. */
export async function answerTo<Answer>(prompt: Promise<Answer>): Promise<Answer> {
  try {
    return await prompt;
  } catch (error) {
    const wasStopped = error instanceof Error && error.name === 'ExitPromptError';
    throw wasStopped ? new VitalsError('cancelled', 'Stopped. Nothing was saved.') : error;
  }
}
