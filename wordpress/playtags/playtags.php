<?php
/**
 * Plugin Name: Playtags
 * Description: Jigsaw, tile and sliding puzzles on your own pictures, a snake and a jumper: as a block, or as the shortcode [playtags].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: The Playtags authors
 * License: MIT
 * License URI: https://opensource.org/licenses/MIT
 * Text Domain: playtags
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

const VERSION = '{{version}}';

require __DIR__ . '/scripts.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/block.php';
require __DIR__ . '/shortcode-syntax.php';
require __DIR__ . '/shortcodes.php';
require __DIR__ . '/saving.php';
require __DIR__ . '/rewards.php';
