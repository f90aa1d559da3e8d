import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A network in front of a URL. After `loseReplyTo(text)`, the next message with that text arrives, but its reply does not. */
export async function relayTo(target) {
  const url = new URL(target);
  const { port, hostname } = url;
  let marker = '';
  const relay = createServer((near) => {
    const far = connect(port, hostname);
    let losing = false;
    near.on('data', (bytes) => {
      if (marker && bytes.includes(marker)) [losing, marker] = [true, ''];
      far.write(bytes);
    });
    far.on('data', (bytes) => (losing ? near.destroy() : near.write(bytes)));
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  url.port = relay.address().port;
  return {
    url: url.href.replace(/\/$/, ''),
    loseReplyTo(text) {
      marker = text;
    },
  };
}
