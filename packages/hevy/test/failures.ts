/** The next write fails in this way, and later ones work. */
export function failOnce(hevy, fail) {
  hevy.interference = ({ method }, proceed) => {
    if (method === 'GET') return proceed();
    hevy.interference = undefined;
    return fail(proceed);
  };
}

export const loseReply = (proceed) => proceed() && 'drop';
