/** The path of each measured page on the benchmark's site. */
export const PAGES = {
  'big-doc': '/py/library/stdtypes.html',
  'small-doc': '/pg/tutorial-join.html',
  wiki: '/index.php?title=Release_notes',
  table: '/admin/auth/user/',
  spa: '/swagger-ui/index.html',
  'small-spa': '/todomvc/examples/react/',
  dashboard: '/sb-admin/index.html',
  'shadow-dom': '/rapidoc.html',
};

/** @typedef {keyof typeof PAGES} PageName */

/** The only account that the login form accepts. */
export const ACCOUNT = { email: 'user@example.test', password: 'correct horse' };
