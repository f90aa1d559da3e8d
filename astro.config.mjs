import { writeFile } from 'node:fs/promises';
import { satteri } from '@astrojs/markdown-satteri';
import { defineConfig, passthroughImageService } from 'astro/config';
import { STATIC_HEADERS } from './src/server/http/headers.ts';

/** @type {import('astro').AstroIntegration} */
const staticHeaders = {
  name: 'static-headers',
  hooks: {
    'astro:build:done': ({ dir }) => {
      const rules = Object.entries(STATIC_HEADERS).flatMap(([start, headers]) => [
        start.endsWith('/') ? `${start}*` : start,
        ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
      ]);
      return writeFile(new URL('_headers', dir), `${rules.join('\n')}\n`);
    },
  },
};

/**
 * The docs link to each other's files, so that they read in the repository too. On the site those are pages.
 * @type {import('satteri').HastPluginDefinition}
 */
const docsAsPages = {
  name: 'docs-as-pages',
  element: {
    filter: ['a', 'table'],
    visit(node, context) {
      // A table that is wider than a phone must scroll by keyboard too.
      if (node.tagName === 'table') context.setProperty(node, 'tabIndex', 0);
      else context.setProperty(node, 'href', String(node.properties.href).replace(/^([^:#]*)\.md\b/, '$1'));
    },
  },
};

// `src/cli/build.ts` adds Netlify's adapter, and `src/cli/dev.ts` the functions.
export default defineConfig({
  // Netlify sets URL. Link previews of the static pages need it for their picture.
  site: process.env.URL,
  outDir: 'dist/site',
  output: 'server',
  integrations: [staticHeaders],
  session: false,
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false, processor: satteri({ hastPlugins: [docsAsPages] }) },
  // White space between a word and a tag on the next line is meant.
  compressHTML: true,
  // Astro's check fails behind a TLS proxy. Ours is in `readPosted`.
  security: { checkOrigin: false },
  // The content security policy allows nothing inline.
  build: { inlineStylesheets: 'never', format: 'file' },
  vite: {
    // Some dynamic imports are for the functions' bundles, and do nothing in this one.
    build: { assetsInlineLimit: 0, rolldownOptions: { checks: { ineffectiveDynamicImport: false } } },
    worker: { format: 'es' },
  },
});
