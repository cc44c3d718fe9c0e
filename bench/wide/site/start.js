// Starts what the tools are aimed at: the pages, and an FTP server.
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Child, freePort } from '../../processes.js';
import { TARGET } from '../../setup.js';

/** @typedef {Awaited<ReturnType<typeof startSite>>} Site */

/** The tests' environment, which has Owl's SDK and pyftpdlib. */
export const PYTHON = join(TARGET, 'venv/bin/python');

export async function startSite() {
  const web = new Child(process.execPath, [join(import.meta.dirname, 'server.js')]);
  const origin = await web.firstLine();

  const folder = await mkdtemp(join(tmpdir(), 'bench-wide-site-'));
  const file = join(folder, 'data.bin');
  await writeFile(file, Buffer.alloc(100_000, 'x'));
  const port = await freePort();
  const ftp = new Child(PYTHON, [
    ...['-m', 'pyftpdlib', '--write', '--interface=127.0.0.1'],
    ...[`--port=${port}`, `--directory=${folder}`],
  ]);
  await ftp.ready(async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'data');
    return socket.destroy();
  });

  return {
    origin,
    ftp: `ftp://127.0.0.1:${port}`,
    folder,
    file,
    /** @param {import("./page.js").Size} size */
    page: (size) => `${origin}/page/${size}`,
    async stop() {
      await Promise.all([web.stop(), ftp.stop()]);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
