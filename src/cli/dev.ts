import { readdirSync } from 'node:fs';
import { type AstroIntegration, dev } from 'astro';
import { NodeRequest, sendNodeResponse } from 'srvx/node';
import { prepareToServe } from './first-secret.ts';
import { type NetlifyFunction, servingFunctions } from './functions.ts';

const FOLDER = 'netlify/functions';

const functions: AstroIntegration = {
  name: 'functions',
  hooks: {
    'astro:server:setup': ({ server }) => {
      server.middlewares.use(async (req, res, next) => {
        try {
          // Vite loads again only what has changed since the last request.
          const loaded = await Promise.all(
            readdirSync(FOLDER).map((file) => server.ssrLoadModule(`/${FOLDER}/${file}`)),
          );
          const response = await servingFunctions(loaded as NetlifyFunction[], false)(new NodeRequest({ req, res }));
          await (response ? sendNodeResponse(res, response) : next());
        } catch (error) {
          next(error);
        }
      });
    },
  },
};

const { env } = process;
await prepareToServe(env).catch((error: Error) => {
  console.error(error.message);
  process.exit(2);
});
await dev({
  integrations: [functions],
  server: { port: Number(env.PORT || 4321), host: env.HOST || '127.0.0.1' },
  devToolbar: { enabled: false },
  vite: { server: { cors: false, watch: { ignored: ['**/{.cache,.data,.netlify,dist}/**'] } } },
});
