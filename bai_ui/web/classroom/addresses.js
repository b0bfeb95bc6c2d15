// @ts-check
// Where a class is reached. A proxy may add a prefix that the server never sees, so each address
// is built from the page's own.

export const PRESENTER = "join/presenter";

/**
 * The phones' page, under the app's address as it was typed. One with no path gets this page's.
 * @param {string} [typed]
 */
export function joinAddress(typed = location.origin) {
  const { origin, pathname } = new URL(typed.includes("://") ? typed : `http://${typed}`);
  if (pathname === "/") return origin + new URL("join", location.href).pathname;
  return `${origin}${pathname.replace(/(\/join)?\/*$/, "")}/join`;
}
