// Serves a built site on this machine as GitHub Pages would: gzipped, and under a sub-path.
import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";

const SUB_PATH = "/some/campaign/";

/** @param {string} folder @param {number} [port] */
export async function serve(folder, port = 0) {
  const files = sirv(folder, { dev: true });
  const gzip = compression();
  /** The path of each request, but for the offline copy's. @type {string[]} */
  const requests = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end("Not here");
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (!request.headers.referer?.endsWith("/sw.js")) requests.push(request.url);
    request.headers["accept-encoding"] = "gzip";
    gzip(/** @type {any} */ (request), /** @type {any} */ (response), () => files(request, response));
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${SUB_PATH}`,
    requests,
    async stop() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}
