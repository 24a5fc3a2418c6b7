import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import express, { type Express, type RequestHandler } from 'express';
import { LASTING_CACHE, withServerTag } from '../page';
import type { IceSource } from './ice-servers';

const SUFFIXES = { br: '.br', gzip: '.gz' };

/** Sends the compressed copy that the build left beside a file, if the browser takes it. */
const preferCompressed =
  (folder: string): RequestHandler =>
  (request, response, next) => {
    const file = basename(request.path);
    const found = Object.entries(SUFFIXES).find(
      ([encoding, suffix]) =>
        request.acceptsEncodings(encoding) && existsSync(join(folder, file + suffix)),
    );
    response.vary('Accept-Encoding');
    if (found) {
      response.type(extname(file)).set('Content-Encoding', found[0]);
      request.url = `/${file}${found[1]}`;
    }
    next();
  };

/** Serves the built web page in `pageDir`. */
export function site(pageDir: string, iceServers: IceSource): Express {
  const app = express().disable('x-powered-by').set('env', 'production');
  app.get(['/', '/index.html'], (_, response, next) => {
    readFile(join(pageDir, 'index.html'), 'utf8').then((html) => {
      response.set('Cache-Control', 'no-store').send(withServerTag(html, iceServers()));
    }, next);
  });
  const assets = join(pageDir, 'assets');
  app.use(
    '/assets',
    preferCompressed(assets),
    express.static(assets, {
      setHeaders: (response) => response.set('Cache-Control', LASTING_CACHE),
    }),
  );
  return app.use(express.static(pageDir));
}
