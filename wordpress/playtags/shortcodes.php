<?php
/**
 * [playtags] and [playtags_series].
 *
 * WordPress rewrites a text several times before it runs the shortcodes. So each is read first, and
 * sealed as [playtags sealed=7b22…], in which no filter finds anything to change or to print.
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** Other plugins pass these filters whatever they have, so `$text` may be no string. */
function seal( $text ) {
	$sealed = function ( array $shortcode ): string {
		if ( isset( $shortcode['options']['sealed'] ) ) {
			return $shortcode['start'] . $shortcode['source'];
		}
		$contents = wp_json_encode( array( $shortcode['options'], $shortcode['fault'] ) );
		return "[{$shortcode['tag']} sealed=" . bin2hex( $contents ) . ']';
	};
	return is_string( $text ) ? replace_shortcodes( $text, $sealed ) : $text;
}

/** The options, and a notice if the shortcode was broken. Anyone may write a seal, so none is trusted. */
function unseal( $attributes ): array {
	$hex      = $attributes['sealed'] ?? '';
	$contents = ctype_xdigit( $hex ) ? json_decode( pack( 'H*', $hex ), true ) : null;
	$options  = is_array( $contents[0] ?? null ) ? array_filter( $contents[0], 'is_string' ) : array();
	$fault    = $contents[1] ?? null;
	if ( ! is_string( $fault ) ) {
		return array( $options, '' );
	}
	$message = ']' === $fault
		? __( 'This Playtags shortcode needs one ], at its end. Put quotes around a value that holds one.', 'playtags' )
		/* translators: %s: the name of an option, such as reward. */
		: sprintf( __( 'In this Playtags shortcode, %s is left out. Put one quote before its value, and one after.', 'playtags' ), $fault );
	return array( $options, editor_notice( $message ) );
}

/** A theme's templates, and page builders, run shortcodes with no filter before. */
function run_unsealed( $output, $tag, $attributes, $found ) {
	if ( false !== $output || ! in_array( $tag, array( 'playtags', 'playtags_series' ), true ) ) {
		return $output;
	}
	$sealed = seal( $found[0] );
	return $sealed === $found[0] ? false : do_shortcode( $sealed );
}

function game_shortcode( $attributes ): string {
	list( $options, $notice ) = unseal( $attributes );
	return $notice . game_markup( $options['game'] ?? 'jigsaw-board', $options );
}

/** Takes only the games, since the editor puts paragraphs and line breaks between them. */
function series_shortcode( $attributes, $content = '' ): string {
	list( $options, $notices ) = unseal( $attributes );
	preg_match_all( '/' . get_shortcode_regex( array( 'playtags' ) ) . '/', (string) $content, $found );
	$games = '';
	foreach ( $found[3] as $written ) {
		list( $own, $notice ) = unseal( shortcode_parse_atts( $written ) );
		$game                 = $own['game'] ?? 'jigsaw-board';
		$tag                  = game_tag( $game );
		// A series would hide a notice inside it.
		$notices .= $notice . ( $tag ? '' : unknown_game_notice( $game ) );
		$games   .= $tag ? series_game_markup( $tag, $own ) : '';
	}
	return $notices . tag_markup( 'playtags-series', $options, $games );
}

add_shortcode( 'playtags', __NAMESPACE__ . '\game_shortcode' );
add_shortcode( 'playtags_series', __NAMESPACE__ . '\series_shortcode' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\run_unsealed', 10, 4 );
add_filter( 'the_content', __NAMESPACE__ . '\seal', 0 );
add_filter( 'widget_text', __NAMESPACE__ . '\seal', 0 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\seal', 0 );
// These blocks bring in the text of other posts.
add_filter( 'render_block_core/block', __NAMESPACE__ . '\seal' );
add_filter( 'render_block_core/latest-posts', __NAMESPACE__ . '\seal' );
// Excerpts are made from get_the_content(), which has only this filter.
add_filter( 'content_pagination', fn( $pages ) => array_map( __NAMESPACE__ . '\seal', $pages ) );
