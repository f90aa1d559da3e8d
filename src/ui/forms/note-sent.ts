// Notes in a page's address the form that uses it up, so that the server can say so when Back asks for it again.

addEventListener('submit', ({ target, defaultPrevented }) => {
  if (defaultPrevented || !(target instanceof HTMLFormElement && target.matches('[data-once]'))) return;
  const fields = new FormData(target);
  const [by, subject, seen] = ['_seat', '_action', '_seen'].map((name) => JSON.parse(`${fields.get(name) || null}`));
  const url = new URL(location.href);
  for (const name of ['done', 'resent']) url.searchParams.delete(name);
  url.searchParams.set('sent', JSON.stringify({ by, subject, seen }));
  history.replaceState(history.state, '', url);
});

addEventListener('pageshow', ({ persisted }) => {
  // A reload would post a form again, if that is how this page came.
  if (persisted && new URL(location.href).searchParams.has('sent'))
    location.replace(location.pathname + location.search);
});
