// A refused form's page came by a POST. This makes it a plain page in the history, so Back and Reload post nothing.
const url = new URL(location.href);
for (const name of ['status', 'problem']) url.searchParams.delete(name);
history.replaceState(history.state, '', url);

export {};
