import * as z from 'zod';
import { nameField } from '../../fields.ts';
import { quote } from '../../phrases.ts';
import { refuse } from '../../refusal.ts';
import { LIMITS } from '../limits.ts';
import { rule } from '../rule.ts';
import { addedDms, checkNameFree, players } from '../seats.ts';
import { withNewKeys } from './seating.ts';

const addDm = rule({
  since: 3,
  by: 'first-dm',
  fields: { name: nameField },
  plan({ campaign }, { name }) {
    const { dms = [] } = campaign;
    if (addedDms(campaign).length >= LIMITS.dms) refuse('not-now', `A campaign can have ${LIMITS.dms} added DMs.`);
    checkNameFree(campaign, name);
    return (host) => {
      const issue = dms.length + 1;
      const hash = host.issueLink('dm', issue);
      return {
        campaign: { ...campaign, dms: [...dms, { name, keyHash: hash, removed: false }] },
        result: { issue, hash },
      };
    };
  },
});

const removeDm = rule({
  since: 3,
  by: 'first-dm',
  fields: {
    name: nameField,
    invitesToo: z.boolean().optional().describe('Replace every player’s invite, since a DM can read them.'),
  },
  plan({ campaign }, { name, invitesToo }) {
    const leaving = addedDms(campaign).find((dm) => dm.name === name);
    if (!leaving) refuse('not-found', `No added DM is called ${quote(name)}.`);
    const dms = (campaign.dms ?? []).map((dm) => (dm === leaving ? { ...dm, removed: true } : dm));
    const seats = invitesToo ? players(campaign).map(({ seat }) => seat) : [];
    return (host) => {
      const { campaign: next, keys } = withNewKeys({ ...campaign, dms }, seats, host);
      return { campaign: next, result: invitesToo ? { keys } : {} };
    };
  },
});

export const DM_ACTIONS = { 'add-dm': addDm, 'remove-dm': removeDm };
