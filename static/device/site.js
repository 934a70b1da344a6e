// Where the site is. Sites on one host share their storage, so every name in it starts with the site's path.

export const SITE = new URL("../../../", import.meta.url);
export const APP = new URL("app/", SITE);
export const named = (name) => SITE.pathname + name;
