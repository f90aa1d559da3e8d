// The release folded a log to a state of another shape. These put both in one, so that every figure can be compared.

const isListed = ({ number }) => number > 1000;
const inOrder = (refs) =>
  refs.map(({ seat, number }) => ({ seat, number })).sort((a, b) => a.seat - b.seat || a.number - b.number);

function characterOf({ data, role, ...character }) {
  return { ...character, data: { ...data, ...data.peasant, ...(data.update && { update: { ...data.update, role } }) } };
}

function memberOf({ number, role, status, data }) {
  return { member: number - 1000, name: data.name.value, classes: data.update.classes, role, status };
}

/** A seat's recent rolls only fill its "again" buttons, and no rule reads them or the order of reported deaths. */
export function releasedState({ seats, reportedDeaths, ...state }) {
  return {
    ...state,
    ...(seats && { seats: seats.map(({ recentRolls: _, ...seat }) => seat) }),
    ...(reportedDeaths && { reportedDeaths: inOrder(reportedDeaths) }),
  };
}

export function asReleased({ characters, shared, ...state }) {
  const listed = characters.filter(isListed);
  const party = listed.filter(({ status }) => status !== 'void').map(memberOf);
  return {
    ...state,
    characters: characters.filter((each) => !isListed(each)).map(characterOf),
    reportedDeaths: inOrder(characters.filter(({ status, reported }) => status === 'dead' && reported)),
    shared: shared && { ...shared, party, listed: listed.length },
  };
}
