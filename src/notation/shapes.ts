import { z } from 'zod';
import { CITY_IDS } from '../engine/index.js';

const tidy = (value: unknown): unknown =>
  typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : value;

export const shown = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 60);

export function id<const T extends string>(ids: readonly T[], what: string): z.ZodType<T> {
  return z.preprocess(tidy, z.enum(ids, { error: ({ input }) => `${shown(input)} is not ${what}` }));
}

/** A union of objects whose `kind` is an id, in any letter case. */
export const byKind = <T>(union: z.ZodType<T>): z.ZodType<T> =>
  z.preprocess(
    (value) => (value instanceof Object && 'kind' in value ? { ...value, kind: tidy(value.kind) } : value),
    union,
  );

/** An object whose keys are ids, in any letter case. */
export function byId<K extends string, V>(key: z.ZodType<K>, value: z.ZodType<V>): z.ZodType<Partial<Record<K, V>>> {
  return z.record(z.string(), value).transform((record, context) => {
    const result: Partial<Record<K, V>> = {};
    for (const [name, entry] of Object.entries(record)) {
      const parsed = key.safeParse(name);
      const message = parsed.error?.issues[0]?.message ?? 'is named twice';
      if (parsed.success && !(parsed.data in result)) result[parsed.data] = entry;
      else context.addIssue({ code: 'custom', path: [name], message });
    }
    return result;
  });
}

export const count = (min: number, max: number): z.ZodInt => {
  const error = ({ input }: { input: unknown }): string =>
    `${shown(input)} is not a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
};

export const city = id(CITY_IDS, 'a city');

/** The first thing wrong, as the key at fault and the cause. */
export function firstFault({ issues: [issue] }: z.ZodError): [key: string, fault: string] {
  if (issue?.code !== 'unrecognized_keys') return [z.core.toDotPath(issue?.path ?? []), issue?.message ?? ''];
  return [z.core.toDotPath([...issue.path, issue.keys[0] ?? '']), 'is not a known key'];
}
