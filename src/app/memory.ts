import { setFlagsFromString } from 'node:v8';

const IS_NODE_20 = process.versions.node.startsWith('20.');

const FLAGS = [
  // On a machine with memory to spare, V8 lets its heap grow to four times what is in use before it collects.
  // Any less than this, and collecting takes a tenth of a tap's time.
  '--heap-growing-percent=45',
  // On such a machine Node 24 also lets its young generation grow past 100 MB, which saves no time.
  '--semi-space-growth-factor=1',
  // Optimising the WebAssembly in Node and Prisma takes 80 MB on each thread that does it, and none of it is hot.
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
  // A tap runs much code a few times each, and optimising all of it that early costs more than it saves.
  IS_NODE_20 ? '--interrupt-budget=600000' : '--invocation-count-for-turbofan=20000',
  // For the same reason. Less inlining takes a third off the time of V8's own threads.
  '--max-inlined-bytecode-size-cumulative=200',
];

/** Call it before the bot's modules are loaded, since loading them runs WebAssembly already. */
export function keepMemorySmall(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
