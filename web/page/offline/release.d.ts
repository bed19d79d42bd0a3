/** What tools/site/gather.mjs writes into the service worker. `files` are those with hashed names. */
declare const release: { id: string; files: string[] };
