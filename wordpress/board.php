<?php

/**
 * The block and the shortcode that give a `<sementes-board>`: a diagram or a replay.
 */

declare(strict_types=1);

namespace Sementes;

function register_board(): void
{
    wp_register_script('sementes-board', site_address('sementes-board.js'), [], FINGERPRINT, true);
    register_block_type(__DIR__ . '/board', ['render_callback' => 'Sementes\render_board_block']);
    add_shortcode('sementes-board', 'Sementes\render_board_shortcode');
}

/**
 * @param array{settings?: array<string, mixed>} $attributes
 */
function render_board_block(array $attributes): string
{
    return '<div ' . get_block_wrapper_attributes() . '>' . board($attributes['settings'] ?? []) . '</div>';
}

/**
 * @param array<int|string, string>|string $attributes Before WordPress 6.5, a bare shortcode has an empty string.
 */
function render_board_shortcode($attributes): string
{
    return '<div>' . board((array) $attributes) . '</div>';
}

/**
 * Inside the element is a link to the same board in the game, for wherever the script does not run.
 *
 * @param array<int|string, mixed> $given
 */
function board(array $given): string
{
    wp_enqueue_script('sementes-board');
    $settings = settings($given, BOARD_ATTRIBUTES);
    $shown = array_intersect_key($settings, array_flip(['rules', 'position', 'game']));
    return element('sementes-board', $settings, site_address('index.html', $shown), $settings['label'] ?? 'Sementes');
}
