import { hashOf } from '../../../ledger/entry.ts';
import type { Head } from '../../../ledger/replay.ts';
import type { Campaign } from '../../../rules/index.ts';
import { pacer } from '../../../server/pace.ts';
import type { View } from '../../../server/view.ts';
import type { Post } from '../../../text/post-formats.ts';
import type { Chat } from '../../discord/index.ts';
import { type Release, releasedPosts, releaseOf } from '../released/posts.ts';
import { type Era, erasOf, presentEra } from './history.ts';
import { existsAt, fixedPosts, inputsOf, postsAsOf, type Subject } from './subject.ts';
import { chatWording, type Mention, type Span, type Thread, type Wording, wordingsOf } from './thread.ts';

/** A genuine link, and what is known so far of the words beside it. */
export interface Claim {
  mention: Mention;
  subject: Subject;
  /** Where Rollbook's own post stands. */
  post?: Span | undefined;
  /** Whether that post is of a time that has passed. */
  isPast?: boolean;
}

/** "As of entry 12" only says which post to write for comparison. */
const AS_OF = /as of entry (\d{1,9})(?:\s·\shash\s[\w-]{12}\s·)?\s?$/;

const wordingsFor = (post: Post | Chat): Wording[] => ('url' in post ? wordingsOf(post) : [chatWording(post)]);

/** Finds Rollbook's own posts in a thread, by writing each one that it could ever have given for a link. */
export class Matcher {
  readonly #view: View;
  readonly #thread: Thread;
  readonly #origin: string;
  readonly #deadline: number;
  readonly #pause = pacer();
  readonly #releases = new Map<Subject, Release>();
  /** What each subject's posts were last written from. */
  readonly #inputs = new Map<Subject, unknown[]>();

  constructor(view: View, thread: Thread, origin: string, deadline: number) {
    this.#view = view;
    this.#thread = thread;
    this.#origin = origin;
    this.#deadline = deadline;
  }

  /** False if it ran out of time. */
  matchPresent(claims: Claim[]): Promise<boolean> {
    return this.#match(claims, presentEra(this.#view));
  }

  /** False if it ran out of time, or met damage, before it had tried them all. */
  async matchPast(claims: Claim[]): Promise<boolean> {
    let left = claims;
    if (left.length === 0) return true;
    for await (const era of erasOf(this.#view.site, this.#view)) {
      if (!(await this.#match(left, era))) return false;
      for (const claim of left) claim.isPast = Boolean(claim.post);
      left = left.filter(({ post }) => !post);
      if (left.length === 0 || era.until > this.#view.seq) return true;
    }
    return false;
  }

  async #match(claims: Claim[], era: Era): Promise<boolean> {
    const { campaign, from, until } = era;
    for (const [subject, same] of Map.groupBy(claims, (claim) => claim.subject)) {
      if (!existsAt(subject, { campaign, seq: until - 1 })) continue;
      const isNew = this.#hasChanged(campaign, subject);
      for (const [seq, alike] of Map.groupBy(same, ({ mention }) => this.#asOf(mention))) {
        if (Date.now() > this.#deadline) return false;
        if (seq === undefined ? !isNew : seq < from || seq >= until || !existsAt(subject, { campaign, seq })) continue;
        const head = seq === undefined ? undefined : await this.#headAt(campaign, seq);
        const today = head ? postsAsOf(this.#origin, head, subject) : fixedPosts(this.#origin, campaign, subject);
        await this.#try(alike, today.flatMap(wordingsFor));
        if (alike.some(({ post }) => !post)) await this.#try(alike, await this.#released(campaign, subject, head));
      }
    }
    return true;
  }

  async #try(claims: Claim[], wordings: Wording[]): Promise<void> {
    for (const claim of claims) {
      for (const wording of wordings) claim.post ??= this.#thread.find(claim.mention, wording);
      await this.#pause();
    }
  }

  async #released(campaign: Campaign, subject: Subject, head: Head | undefined): Promise<Wording[]> {
    const release = this.#releases.get(subject) ?? (await releaseOf(this.#view, subject));
    this.#releases.set(subject, release);
    const { posts, linkedTitles } = releasedPosts(this.#origin, campaign, subject, release, head);
    const following = linkedTitles.map((post) => ({ ...(wordingsOf(post)[0] as Wording), followsLink: true }));
    return [...posts.flatMap(wordingsFor), ...following];
  }

  #asOf({ start }: Mention): number | undefined {
    const [, seq] = AS_OF.exec(this.#thread.text.slice(Math.max(0, start - 60), start)) ?? [];
    return seq === undefined ? undefined : Number(seq);
  }

  async #headAt(campaign: Campaign, seq: number): Promise<Head> {
    const [entry] = (await this.#view.site.logs.read(this.#view, [seq])).entries;
    return { campaign, seq, hash: entry ? hashOf(entry.jws) : '' };
  }

  #hasChanged(campaign: Campaign, subject: Subject): boolean {
    const [last, now] = [this.#inputs.get(subject), inputsOf(campaign, subject)];
    this.#inputs.set(subject, now);
    return last?.length !== now.length || now.some((input, place) => input !== last[place]);
  }
}
