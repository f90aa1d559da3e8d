import type * as z from 'zod';
import type { Roller } from '../dice/roller.ts';
import type { Declared, Values } from '../rulesets/ruleset.ts';
import type { OpenedRow } from '../tables/secret.ts';
import type { Campaign } from './state.ts';

export type Action = { type: string } & Record<string, unknown>;

/** Who acts, on what, in which entry. */
export interface Turn {
  campaign: Campaign;
  by: number;
  /** The name of the added DM who acts as seat 0, if it is not the first DM. */
  dm?: string | undefined;
  entry: string;
  /** The entry’s version of the record format. */
  v: number;
}

/** What an action may ask for once it is allowed. The server makes these; a replay reads them from the entry. */
export interface Host {
  draw(slot: string): Roller;
  issueKey(seat: number, issue: number): IssuedKey;
  /** The hash of a new key that is no seat's own. */
  issueLink(kind: LinkKind, issue: number): string;
  /** The row of a secret table that has this hash. */
  openRow(hash: string): OpenedRow;
}

export type LinkKind = 'sign-up' | 'dm';

export interface IssuedKey {
  seat: number;
  issue: number;
  hash: string;
}

/** An allowed action. Every check is behind it, so it must not throw. */
export type Plan<Result = object> = (host: Host) => { campaign: Campaign; result: Result };

/** What an entry records of an action. */
export interface ActionRecord<A = Action, Result = Record<string, unknown>> {
  id?: string;
  v?: number;
  by: number;
  dm?: string | undefined;
  action: A;
  result: Result;
}

export interface Rule<Fields extends z.ZodRawShape = z.ZodRawShape, Result = object> extends Declared<Fields> {
  /** A newcomer holds the sign-up link, and acts as the seat that is about to be made. */
  by: 'first-dm' | 'dm' | 'anyone' | 'newcomer';
  /** The fields of a request, where the server makes the entry's `fields` from them. No replay reads this. */
  asked?: z.ZodRawShape;
  /** Throws a Refusal, or says what will happen. It has no dice to look at. */
  plan(turn: Turn, action: Values<Fields>): Plan<Result>;
}

/** Infers a rule's fields and result, for its view to use. */
export function rule<Fields extends z.ZodRawShape, Result extends object>(
  definition: Rule<Fields, Result>,
): Rule<Fields, Result> {
  return definition;
}

/** The plan of an action that throws no dice and decides nothing beyond what it says. */
export function settled(campaign: Campaign): Plan {
  return () => ({ campaign, result: {} });
}
