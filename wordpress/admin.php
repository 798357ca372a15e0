<?php

/**
 * What whoever may write a post sees in wp-admin, in their own language.
 */

declare(strict_types=1);

namespace Sementes;

function prepare_editor(): void
{
    $editing = wp_json_file_decode(__DIR__ . '/editor/' . language() . '.json', ['associative' => true]);
    $addresses = [
        'game' => site_address('index.html', ['ver' => FINGERPRINT]),
        'board' => site_address('sementes-board.js', ['ver' => FINGERPRINT]),
        'teachers' => teachers_address(),
    ];
    $data = wp_json_encode((array) $editing + ['addresses' => $addresses]);
    wp_add_inline_script('sementes-editor', "var sementesEditing = $data;", 'before');
}

function add_teachers_link(): void
{
    $page = add_menu_page('Sementes', 'Sementes', 'edit_posts', 'sementes', '__return_null', 'dashicons-games');
    add_action("load-$page", 'Sementes\open_teachers_page');
}

function open_teachers_page(): void
{
    wp_redirect(teachers_address());
    exit;
}

function teachers_address(): string
{
    return site_address('teachers.html', ['host' => 'wordpress', 'lang' => language(), 'ver' => FINGERPRINT]);
}

/**
 * Our nearest language to a locale such as `pt_PT_ao90`.
 */
function language(): string
{
    $locale = get_user_locale();
    return LANGUAGES[$locale] ?? LANGUAGES[explode('_', $locale)[0]] ?? 'en';
}
