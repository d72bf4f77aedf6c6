<?php
/** The block "Playtags game". */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

function game_block( array $attributes ): string {
	$options = array_filter( $attributes['options'], fn( $value ) => is_string( $value ) || is_numeric( $value ) );
	$game    = game_markup( $attributes['game'], array_map( __NAMESPACE__ . '\decode', $options ) );
	return '<div ' . get_block_wrapper_attributes() . ">$game</div>";
}

function register_block(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( 'playtags-editor', plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	wp_set_script_translations( 'playtags-editor', 'playtags' );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\game_block' ) );
}

function prepare_editor(): void {
	$settings = array(
		'tags'    => manifest()['tags'],
		'scripts' => array_map(
			fn( $name ) => add_query_arg( 'ver', VERSION, script_url( $name ) ),
			array_filter( array( 'playtags', translation() ) )
		),
	);
	wp_add_inline_script( 'playtags-editor', 'window.playtagsEditor = ' . wp_json_encode( $settings ) . ';', 'before' );
}

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\prepare_editor' );
