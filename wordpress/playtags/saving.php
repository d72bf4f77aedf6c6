<?php
/**
 * Stores the brackets in a value as HTML entities. WordPress would otherwise remove `< 2 | 3 >` from
 * a contributor's post as a tag, and what reads a stored post for itself would end a shortcode early.
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** A game's block as it is stored, with its attributes as group 1. */
const STORED_BLOCK = '~<!-- wp:playtags/game (\{.*?\}) /-->~s';

const BRACKETS = array(
	'<' => '&lt;',
	'>' => '&gt;',
	'[' => '&#091;',
	']' => '&#093;',
);

function store_shortcode( array $shortcode ): string {
	$source = $shortcode['source'];
	$masked = mask( $source );
	// From the end, so that the earlier offsets hold.
	foreach ( array_reverse( $shortcode['values'] ) as list( , $from, $length ) ) {
		for ( $at = min( $from + $length, strlen( $source ) ) - 1; $at >= $from; $at-- ) {
			if ( isset( BRACKETS[ $masked[ $at ] ] ) ) {
				$source = substr_replace( $source, BRACKETS[ $masked[ $at ] ], $at, 1 );
			}
		}
	}
	return $shortcode['start'] . $source;
}

/** The editor does this itself, but a block may also be written by hand or by a program. */
function store_block( array $found ): string {
	$attributes = json_decode( $found[1], true );
	if ( ! is_array( $attributes ) ) {
		return $found[0];
	}
	// WordPress 6.1 spoils a block with a value that ends in a backslash.
	$marks  = BRACKETS + array( '\\' => '&#092;' );
	$stored = map_deep( $attributes, fn( $value ) => is_string( $value ) ? strtr( $value, $marks ) : $value );
	return $stored === $attributes ? $found[0] : get_comment_delimited_block_content( 'playtags/game', $stored, '' );
}

function store( $slashed ) {
	if ( ! is_string( $slashed ) || false === stripos( $slashed, 'playtags' ) ) {
		return $slashed;
	}
	$text = replace_shortcodes( wp_unslash( $slashed ), __NAMESPACE__ . '\store_shortcode' );
	return wp_slash( preg_replace_callback( STORED_BLOCK, __NAMESPACE__ . '\store_block', $text ) ?? $text );
}

add_filter( 'content_save_pre', __NAMESPACE__ . '\store', 0 );
add_filter( 'excerpt_save_pre', __NAMESPACE__ . '\store', 0 );
