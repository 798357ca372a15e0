<?php

/**
 * Plugin Name: Sementes
 * Description: Ouri (Oware) e Mancala para escolas. Oware and Mancala for schools.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace Sementes;

if (!defined('ABSPATH')) {
    exit;
}

require __DIR__ . '/release.php';
require __DIR__ . '/game.php';
require __DIR__ . '/board.php';
require __DIR__ . '/admin.php';

add_action('init', 'Sementes\register_game');
add_action('init', 'Sementes\register_board');
add_action('enqueue_block_editor_assets', 'Sementes\prepare_editor');
add_action('admin_menu', 'Sementes\add_teachers_link');
