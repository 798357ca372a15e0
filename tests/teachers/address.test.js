import assert from "node:assert/strict";
import { test } from "node:test";
import { readSite } from "../../www/src/teachers/activity/address.ts";

test("an address becomes its folder, with who can reach it", () => {
  for (const [typed, folder, reach] of [
    ["https://school.example/games/", "https://school.example/games/"],
    [" school.example/games ", "https://school.example/games/"],
    ["school.example:8443", "https://school.example:8443/"],
    ["https://school.example/v1.2/teachers.html?lang=en#top", "https://school.example/v1.2/"],
    ["https://localhost.school.example/index.html", "https://localhost.school.example/"],
    ["https://school.example/matemática", "https://school.example/matem%C3%A1tica/"],
    ["http://school.example", "http://school.example/", "insecure"],
    ["http://localhost:8000/", "http://localhost:8000/", "this-computer"],
    ["http://127.0.0.1/", "http://127.0.0.1/", "this-computer"],
    ["http://[::1]:80/", "http://[::1]/", "this-computer"],
    ["file:///E:/sementes/index.html", "file:///E:/sementes/", "this-computer"],
    ["http://192.168.1.20/games", "http://192.168.1.20/games/", "this-network"],
    ["http://library/games", "http://library/games/", "this-network"],
  ]) {
    assert.deepEqual(readSite(typed), { page: `${folder}index.html`, script: `${folder}sementes.js`, reach }, typed);
  }
});

test("the address of an uploaded single file is the page itself, with no script beside it", () => {
  for (const name of ["sementes.html", "sementes-1.html", "Jogo.HTM"]) {
    const page = `https://school.example/wp-content/uploads/2026/09/${name}`;
    assert.deepEqual(readSite(`${page}?level=3#top`), { page, script: undefined, reach: undefined });
  }
});

test("a bad address is refused for its own cause", () => {
  for (const [typed, fault] of [
    ["  ", "empty"],
    ["https://school.example/our games/", "spaces"],
    ["javascript:alert(1)", "scheme"],
    ["ftp://school.example/", "scheme"],
    ["C:\\sementes", "scheme"],
    ["https://ana:secret@school.example/", "password"],
    ["https://school.example/games/sementes-site.zip", "not-the-game"],
    ["https://school.example/wp-admin/upload.php?item=7", "not-the-game"],
    ["https://", "malformed"],
    ["/games/sementes/", "malformed"],
    ['https://school"example/', "malformed"],
  ]) {
    assert.deepEqual(readSite(typed), { fault }, typed);
  }
});
