// Whether the offline copy stands down, for each way that a host may answer for its script.
import assert from "node:assert/strict";
import { test } from "node:test";
import { typeOf } from "../../scripts/serve.ts";
import { useSite } from "../support/browser.js";
import { answerWith, unzipped } from "../support/server.js";

const site = useSite();
const FILES = unzipped("dist/sementes-site.zip");
const HOME = "<!doctype html><title>Escola</title>Dia das sementes";

const send = (status, body) => (_, response) => response.writeHead(status, { "content-type": "text/html" }).end(body);
const redirect = (location) => (_, response) => response.writeHead(302, { location }).end();
const keepingHome = (answer) => (request, response) =>
  (request.url === "/" ? send(200, HOME) : answer)(request, response);

function serveSite({ url }, response) {
  const name = /^\/jogo\/([^?]*)/.exec(url)?.[1];
  response.writeHead(FILES[name] ? 200 : 404, { "content-type": typeOf(name ?? "") }).end(FILES[name]);
}

test("the copy goes when the site has, and stays through a fault or a sign-in page", async (t) => {
  let answer;
  const address = await answerWith((request, response) => answer(request, response));
  const elsewhere = site.address;
  const page = await site.newPage(t, { serviceWorkers: "allow", expectedErrors: /./ });
  const guide = `${address}jogo/guide.html`;

  for (const [cause, given, isGone] of [
    ["still there", serveSite, false],
    ["down for a while", send(503, HOME), false],
    ["a sign-in page", redirect(elsewhere), false],
    ["200 for anything", send(200, HOME), true],
    ["a redirect to the home page", keepingHome(redirect("/")), true],
    ["a redirect to another host's error page", keepingHome(redirect(elsewhere)), true],
  ]) {
    answer = serveSite;
    await page.goto("about:blank");
    await page.goto(guide);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Asked directly, so that a copy that stays need not be waited for.
    const worker = page.context().serviceWorkers().at(-1);
    answer = given;
    const isRegistered = await worker
      .evaluate(async (url) => {
        const work = [];
        const keep = (promise) => work.push(promise);
        dispatchEvent(
          Object.assign(new Event("fetch"), { request: new Request(url), waitUntil: keep, respondWith: keep }),
        );
        await Promise.all(work);
      }, guide)
      .then(() => page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration())));
    assert.equal(isRegistered, !isGone, cause);
  }
});
