// Serves the pages on loopback, and prints its origin. In a process of its own, it does not hold
// up Playwright's event loop.
import { createServer } from 'node:http';
import { page, SIZES } from './page.js';

const HTML = { 'content-type': 'text/html; charset=utf-8' };
const ATTACHMENT = { 'content-disposition': 'attachment; filename=data.bin' };
const FILE = Buffer.alloc(100_000, 'x');
const RESULT = `<div class=result><h2><a href="/l/?uddg=http%3A%2F%2Fowls.test%2F">Owls</a></h2>
  <a class=result__snippet>They hoot.</a></div>`;
const PAGES = new Map(Object.entries(SIZES).map(([name, elements]) => [name, page(elements)]));

/** A tree of pages, each with ten children. @param {number} number */
function crawlPage(number) {
  const children = Array.from({ length: 10 }, (_, index) => number * 10 + index + 1);
  const links = children.map((child) => `<li><a href="/crawl/${child}">Part ${child}</a>`);
  return `<!doctype html><title>Part ${number}</title><h1>Part ${number}</h1>
    <p>${'A line of the survey of the valley. '.repeat(30)}<ul>${links.join('')}</ul>`;
}

const server = createServer((request, response) => {
  const [, route, name] = String(request.url).split(/[/?]/);
  if (route === 'page' && PAGES.has(name)) response.writeHead(200, HTML).end(PAGES.get(name));
  else if (route === 'crawl') response.writeHead(200, HTML).end(crawlPage(Number(name)));
  else if (route === 'search') response.writeHead(200, HTML).end(RESULT.repeat(10));
  else if (route === 'file') response.writeHead(200, ATTACHMENT).end(FILE);
  else if (route === 'endless') response.writeHead(200, ATTACHMENT).write(FILE);
  else if (route === 'data') response.end('pong');
  else response.writeHead(404).end();
});
server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
