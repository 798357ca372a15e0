// A new WordPress from Debian's packages, in a folder of its own. It listens on loopback, and can ask nothing of anyone.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/chromium.ts";
import { listen } from "../../scripts/serve.ts";
import { until } from "./drivers.js";

const SOURCE = "/usr/share/wordpress";
const PACKAGES = "wordpress wordpress-l10n wordpress-theme-twentytwentythree php-cli php-xml php-zip mariadb-server";
const PHP_SETTINGS = [
  "upload_max_filesize=2M",
  "allow_url_fopen=0",
  "disable_functions=curl_exec,curl_multi_exec,fsockopen,stream_socket_client,mail",
  "opcache.enable_cli=1",
].flatMap((setting) => ["-d", setting]);

export const PASSWORD = "only-on-loopback";

const configuration = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`)
  .join("\n")}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

/** The administrator reads English, and the author Portuguese. */
const INSTALL = `define('WP_INSTALLING', true);
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
add_filter('pre_wp_mail', '__return_true');
wp_install('Escola', 'admin', 'admin@example.invalid', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author', 'locale' => 'pt_PT']);
update_option('show_avatars', 0);`;

export async function startWordPress() {
  const server = findProgram(["mariadbd"]) ?? "/usr/sbin/mariadbd";
  if (![`${SOURCE}/wp-content/themes/twentytwentythree`, server, findProgram(["php"]) ?? ""].every(existsSync)) {
    throw new Error(`WordPress is missing. On Debian: apt-get install ${PACKAGES}`);
  }
  const folder = mkdtempSync(join(tmpdir(), "sementes-wordpress-"));
  const [root, socket, log] = ["site", "socket", "errors.log"].map((name) => join(folder, name));
  const children = [];
  const start = (program, args, options) =>
    children.push(spawn(program, args, { detached: true, stdio: "ignore", ...options }));
  const stop = async () => {
    for (const child of children.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-child.pid);
      await once(child, "exit");
    }
    rmSync(folder, { recursive: true });
  };

  try {
    const database = ["--no-defaults", `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync("mariadb-install-db", [...database, "--auth-root-authentication-method=normal"], { stdio: "ignore" });
    start(server, [...database, `--socket=${socket}`, "--skip-networking", "--innodb-flush-log-at-trx-commit=0"]);
    const isWanted = (path) => !/\.htaccess$|\/languages\/(?!.*pt_)/.test(path);
    cpSync(SOURCE, root, { recursive: true, dereference: true, filter: isWanted });

    const probe = await listen(0, () => {});
    const host = `127.0.0.1:${probe.server.address().port}`;
    await once(probe.server.close(), "close");
    const constants = {
      ...{ DB_NAME: "test", DB_USER: "root", DB_PASSWORD: "", DB_HOST: `localhost:${socket}`, DB_CHARSET: "utf8mb4" },
      ...{ WP_HOME: `http://${host}`, WP_SITEURL: `http://${host}`, FS_METHOD: "direct" },
      ...{ WP_HTTP_BLOCK_EXTERNAL: true, DISABLE_WP_CRON: true },
      ...{ WP_DEBUG: true, WP_DEBUG_DISPLAY: false, WP_DEBUG_LOG: log },
    };
    writeFileSync(`${root}/wp-config.php`, configuration(constants));
    writeFileSync(log, "");
    await until(() => existsSync(socket), "MariaDB");
    execFileSync("php", [...PHP_SETTINGS, "-r", INSTALL], { cwd: root });
    start("php", [...PHP_SETTINGS, "-S", host], { cwd: root, env: { ...process.env, PHP_CLI_SERVER_WORKERS: "3" } });
    await until(() => fetch(`http://${host}/readme.html`).catch(() => false), "PHP");
    /** Activates a copy of the plugin in `source`, with these options. */
    const addPlugin = (source, name, options) => {
      cpSync(source, `${root}/wp-content/plugins/${name}`, { recursive: true });
      const settings = Object.entries(options).map(([option, value]) => `update_option('${option}', '${value}');`);
      const program = `require 'wp-load.php'; require_once 'wp-admin/includes/plugin.php';
        activate_plugin('${name}/${name}.php'); ${settings.join(" ")}`;
      execFileSync("php", [...PHP_SETTINGS, "-r", program], { cwd: root });
    };
    return { addPlugin, address: `http://${host}/`, errors: () => readFileSync(log, "utf8").split("\n"), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
