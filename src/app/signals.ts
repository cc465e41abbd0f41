/** Resolves at Ctrl+C or SIGTERM. The handlers stay, since the terminal and npm may each pass the same signal on. */
export const stopRequested = (): Promise<null> =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(null));
  });
