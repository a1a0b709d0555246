/** A question or a plan cannot be answered with certainty. The message says why. */
export class Decline extends Error {}
