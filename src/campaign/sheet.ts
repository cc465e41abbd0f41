import type { City, Colour, EventCard, Role, Scar, Seat, Upgrade } from '../engine/index.js';
import type { Improvement } from './campaign.js';
import type { Wording } from './wording.js';

export const MAX_NAME_LENGTH = 24;

/** By question id. An answer that does not fit its question is passed over, so any may be kept. */
export type Answers = Readonly<Record<string, readonly string[]>>;

/** `value` is what to answer with, and the other keys say what it is. */
export interface SheetOption {
  readonly value: string;
  readonly role?: Role;
  /** The character's own name, beside `role`. */
  readonly name?: string;
  readonly event?: EventCard;
  readonly city?: City;
  readonly scar?: Scar;
  readonly upgrade?: Upgrade;
  readonly colour?: Colour;
  /** The positive mutation that `colour` would get, from 1 to 4. */
  readonly level?: number;
  readonly improvement?: Improvement['kind'];
  /** A win bonus brings its own words. */
  readonly title?: Wording;
  readonly text?: Wording;
}

export type QuestionKind =
  | 'character'
  | 'character-name'
  | 'funded-events'
  | 'start'
  | 'win-bonus'
  | 'scar'
  | 'disease-name'
  | 'upgrade-kind'
  | 'unfunded-event'
  | 'unfunded-city'
  | 'starting-station'
  | 'character-upgrade'
  | 'upgraded-character'
  | 'replaced-upgrade'
  | 'positive-mutation';

/** Whom or what a question is about. */
export interface Subject {
  readonly seat?: Seat;
  readonly role?: Role;
  readonly colour?: Colour;
  /** Which of the two upgrades, or of a character's two scar slots, from 1. */
  readonly slot?: number;
}

export interface SheetQuestion {
  /** At most 24 characters from a-z, 0-9, "-" and ".". */
  readonly id: string;
  readonly kind: QuestionKind;
  readonly subject: Subject;
  /** Null for a name. Only `unfunded-city` can have more than 25. */
  readonly options: readonly SheetOption[] | null;
  /** 0 for a name, which can wait for another game. */
  readonly least: number;
  readonly most: number;
  readonly answer: readonly string[];
  readonly isPermanent: boolean;
}

/** The group's choices before or after a game. A question appears once those that it depends on are answered. */
export interface Sheet {
  readonly stage: 'before' | 'after';
  readonly questions: readonly SheetQuestion[];
  readonly isComplete: boolean;
}

/** A name as it is kept: on one line, with nothing unseen in it. Null if it is empty or too long. */
export function tidyName(text: string): string | null {
  const name = text
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .trim();
  return /[^\p{Cf} ]/u.test(name) && [...name].length <= MAX_NAME_LENGTH ? name : null;
}

interface Asking<O extends SheetOption> {
  readonly id: string;
  readonly kind: QuestionKind;
  readonly subject?: Subject;
  readonly options: readonly O[];
  /** The answer that stands until another is given. */
  readonly usual?: readonly string[];
}

/** Writes a sheet one question at a time, and hands back each answer, so that asking and deciding are one walk. */
export class SheetBuilder {
  private readonly questions: SheetQuestion[] = [];

  constructor(
    private readonly stage: Sheet['stage'],
    private readonly answers: Answers,
  ) {}

  get sheet(): Sheet {
    const isComplete = this.questions.every(({ answer, least }) => answer.length >= least);
    return { stage: this.stage, questions: this.questions, isComplete };
  }

  given(id: string): readonly string[] {
    return this.answers[id] ?? [];
  }

  /** Exactly `count` of the options, or none while the question is open. */
  some<O extends SheetOption>({ id, kind, subject = {}, options, usual = [] }: Asking<O>, count: number): O[] {
    const among = (values: readonly string[]): O[] => options.filter(({ value }) => values.includes(value));
    const picked = [this.given(id), usual].map(among).find(({ length }) => length === count) ?? [];
    const answer = picked.map(({ value }) => value);
    const isPermanent = this.stage === 'after';
    this.questions.push({ id, kind, subject, options, least: count, most: count, answer, isPermanent });
    return picked;
  }

  one<O extends SheetOption>(asking: Asking<O>): O | undefined {
    return this.some(asking, 1)[0];
  }

  /** A detail of an earlier choice, which answers itself where there is only one way. */
  detail<O extends SheetOption>(asking: Asking<O>): O | undefined {
    return this.one({ ...asking, usual: asking.options.map(({ value }) => value) });
  }

  name(id: string, kind: QuestionKind, subject: Subject): string | null {
    const name = tidyName(this.given(id)[0] ?? '');
    const answer = name ? [name] : [];
    this.questions.push({ id, kind, subject, options: null, least: 0, most: 1, answer, isPermanent: true });
    return name;
  }
}

export function assertComplete({ questions }: Sheet): void {
  const open = questions.find(({ answer, least }) => answer.length < least);
  if (open) throw new RangeError(`The question "${open.id}" has no answer yet`);
}

export const cityOption = (city: City): SheetOption & { city: City } => ({ value: city, city });

export const roleOption = (role: Role, name: string | null): SheetOption & { role: Role } => ({
  value: role,
  role,
  ...(name && { name }),
});
