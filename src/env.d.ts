declare namespace App {
  interface Locals {
    netlify?: { context: import('./server/site.ts').HostContext };
    /** A form that was posted to this page: for a preview, or sent back by a function that refused it. */
    posted?: FormData | undefined;
    /** The last entry that this page shows, by which a form of its own is later known to be stale. */
    seen?: number;
    /** What has been done already with this page, if it has been come back to. */
    used?: import('./server/used-page.ts').Used | undefined;
    /** Why the audit of a stored log can show only the browser's verdict. */
    damage?: import('./server/problem.ts').Problem;
    problem?: import('./server/problem.ts').Problem;
  }
}
