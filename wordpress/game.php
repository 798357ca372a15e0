<?php

/**
 * The block and the shortcode, which both give a `<sementes-game>`.
 */

declare(strict_types=1);

namespace Sementes;

function register_game(): void
{
    $editor_needs = ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-html-entities'];
    wp_register_script('sementes-editor', plugins_url('editor.js', __FILE__), $editor_needs, FINGERPRINT, true);
    wp_register_script('sementes', site_address('sementes.js'), [], FINGERPRINT, true);
    register_block_type(__DIR__, ['render_callback' => 'Sementes\render_game_block']);
    add_shortcode('sementes', 'Sementes\render_shortcode');
}

/**
 * @param array{settings?: array<string, mixed>} $attributes
 */
function render_game_block(array $attributes): string
{
    return '<div ' . get_block_wrapper_attributes() . '>' . game($attributes['settings'] ?? []) . '</div>';
}

/**
 * @param array<int|string, string>|string $attributes Before WordPress 6.5, a bare shortcode has an empty string.
 */
function render_shortcode($attributes): string
{
    return '<div>' . game((array) $attributes) . '</div>';
}

/**
 * Inside the element is a link to the same activity, for feeds and wherever else the script does not run.
 *
 * @param array<int|string, mixed> $given
 */
function game(array $given): string
{
    wp_enqueue_script('sementes');
    $settings = settings($given, SETTING_NAMES);
    $link = site_address('index.html', $settings);
    return element('sementes-game', $settings, $link, $settings['heading'] ?? 'Sementes');
}

/**
 * @param array<string, string> $settings
 */
function element(string $tag, array $settings, string $link, string $title): string
{
    $attributes = '';
    foreach ($settings as $name => $value) {
        $attributes .= sprintf(' %s="%s"', $name, escape($value));
    }
    return sprintf('<%1$s%2$s><a href="%3$s">%4$s</a></%1$s>', $tag, $attributes, escape($link), escape($title));
}

/**
 * The named settings, as plain text. A post holds them as HTML, since WordPress alters anything else that an
 * author saves. It is the game that judges their values.
 *
 * @param array<int|string, mixed> $given
 * @param string[] $names
 * @return array<string, string>
 */
function settings(array $given, array $names): array
{
    $settings = [];
    foreach ($names as $name) {
        $value = $given[$name] ?? '';
        if (is_scalar($value) && $value !== '') {
            $settings[$name] = html_entity_decode((string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8');
        }
    }
    return $settings;
}

/**
 * WordPress goes on to run any shortcode in what is rendered, and turns `&#91;` back into a bracket.
 */
function escape(string $text): string
{
    return strtr(htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#091;', ']' => '&#093;']);
}

/**
 * @param array<string, string> $query
 */
function site_address(string $file, array $query = []): string
{
    return plugins_url("site/$file", __FILE__) . ($query ? '?' . http_build_query($query, '', '&') : '');
}
