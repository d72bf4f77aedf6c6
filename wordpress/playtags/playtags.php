<?php
/**
 * Plugin Name: Playtags
 * Description: Jigsaw, tile and sliding puzzles on your own pictures, a snake and a jumper: as a block, or as the shortcode [playtags].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

const VERSION = '{{version}}';

require __DIR__ . '/markup.php';

function script_url( string $name ): string {
	return add_query_arg( 'ver', VERSION, plugins_url( "dist/$name.js", __FILE__ ) );
}

/** The script of the site's language, if there is one. */
function translation(): ?string {
	$language = strtok( get_locale(), '_' );
	return in_array( $language, manifest()['languages'], true ) ? "locales/$language" : null;
}

/** Called as a tag is written, so that only the pages with one load anything. */
function load_script( string $name ): void {
	foreach ( array_filter( array( $name, translation() ) ) as $script ) {
		wp_enqueue_script( 'playtags-' . basename( $script ), script_url( $script ), array(), null, true );
	}
}

/** A switch has no name in a shortcode, as in [playtags rotate], so it comes as a value. */
function shortcode_options( $written ): array {
	$options = array();
	foreach ( is_array( $written ) ? $written : array() as $name => $value ) {
		if ( is_int( $name ) ) {
			$options[ strtolower( $value ) ] = '';
		} else {
			// By now WordPress has marked each line's end in a value, such as rows of words, as HTML.
			$options[ $name ] = preg_replace( '~<br />\n|</p>\n<p>~', "\n", $value );
		}
	}
	return $options;
}

function game_shortcode( $written ): string {
	$options = shortcode_options( $written );
	return game_markup( $options['game'] ?? 'jigsaw-board', $options );
}

/** Takes only the games, since the editor puts paragraphs and line breaks between them. */
function series_shortcode( $written, $content = '' ): string {
	preg_match_all( '/' . get_shortcode_regex( array( 'playtags' ) ) . '/', (string) $content, $found );
	$games = array_map( fn( $text ) => game_shortcode( shortcode_parse_atts( $text ) ), $found[3] );
	return tag_markup( 'playtags-series', shortcode_options( $written ), implode( '', $games ) );
}

function game_block( array $attributes ): string {
	$game = game_markup( $attributes['game'], $attributes['options'] );
	return '<div ' . get_block_wrapper_attributes() . ">$game</div>";
}

function register(): void {
	add_shortcode( 'playtags', __NAMESPACE__ . '\game_shortcode' );
	add_shortcode( 'playtags_series', __NAMESPACE__ . '\series_shortcode' );
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element' );
	wp_register_script( 'playtags-editor', plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\game_block' ) );
}

function prepare_editor(): void {
	$settings = array(
		'tags'    => manifest()['tags'],
		'scripts' => array_map( __NAMESPACE__ . '\script_url', array_filter( array( 'playtags', translation() ) ) ),
	);
	wp_add_inline_script( 'playtags-editor', 'window.playtagsEditor = ' . wp_json_encode( $settings ) . ';', 'before' );
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\prepare_editor' );
// Typographic quotes would spoil the values of the games inside.
add_filter( 'no_texturize_shortcodes', fn( $names ) => array_merge( $names, array( 'playtags_series' ) ) );
