/** A question or a plan cannot be answered with certainty. The message says why. */
export class Decline extends Error {}

export interface Declined {
  declined: string;
}

/** Gives the result of `work`, or the reason for which it declined. */
export async function orDeclined<Result>(work: () => Promise<Result>): Promise<Result | Declined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Decline) return { declined: error.message };
    throw error;
  }
}
