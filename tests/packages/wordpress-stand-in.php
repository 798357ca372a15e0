<?php

/**
 * The least WordPress that can run the plugin in the folder `$argv[1]`. It prints what the plugin gives for the
 * attributes in `$argv[2]`, to a user whose locale is `$argv[3]`.
 */

declare(strict_types=1);

const ABSPATH = '/';

$seen = ['hooks' => [], 'scripts' => [], 'loaded' => []];

function add_action(string $hook, callable $callback): void
{
    $GLOBALS['seen']['hooks'][$hook][] = $callback;
}

function add_shortcode(string $name, callable $callback): void
{
    $GLOBALS['seen']['hooks']["[$name]"] = $callback;
}

function register_block_type(string $folder, array $block): void
{
    $GLOBALS['seen']['hooks'][wp_json_file_decode("$folder/block.json")['name']] = $block['render_callback'];
}

function wp_register_script(string $handle, string $address, array $needs, string $version): void
{
    $GLOBALS['seen']['scripts'][$handle] = ['address' => "$address?ver=$version", 'needs' => $needs];
}

function wp_enqueue_script(string $handle): void
{
    $GLOBALS['seen']['loaded'][$handle] = $GLOBALS['seen']['scripts'][$handle]['address'];
}

function wp_add_inline_script(string $handle, string $script): void
{
    $GLOBALS['seen']['scripts'][$handle]['before'] = $script;
}

function plugins_url(string $path): string
{
    return "/plugin/$path";
}

function get_block_wrapper_attributes(): string
{
    return 'class="block"';
}

function get_user_locale(): string
{
    return $GLOBALS['argv'][3];
}

function wp_json_file_decode(string $path): array
{
    return json_decode(file_get_contents($path), true);
}

function wp_json_encode(array $data): string
{
    return json_encode($data);
}

set_error_handler(function (int $level, string $message): void {
    throw new ErrorException($message, 0, $level);
});
require "$argv[1]/sementes.php";
array_map('call_user_func', [...$seen['hooks']['init'], ...$seen['hooks']['enqueue_block_editor_assets']]);
$seen['loadedUnused'] = array_values($seen['loaded']);
$attributes = json_decode($argv[2], true);
$seen['shortcode'] = $seen['hooks']['[sementes]']($attributes);
$seen['block'] = $seen['hooks']['sementes/game']($attributes === '' ? [] : ['settings' => $attributes]);
$seen['boardShortcode'] = $seen['hooks']['[sementes-board]']($attributes);
$seen['boardBlock'] = $seen['hooks']['sementes/board']($attributes === '' ? [] : ['settings' => $attributes]);
echo json_encode($seen);
