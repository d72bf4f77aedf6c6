<?php
/**
 * Keeps rewards, and what is behind a series' doors, out of excerpts, feeds and searches, where
 * markup.php's own care does not reach.
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** A reward in HTML that an author has pasted. */
const REWARD_TEMPLATE = '~<template\s[^>]*\bslot=["\']?reward\b.*?</template>~is';

/** A whole series, pasted as HTML or written as a shortcode. */
const PASTED_SERIES    = '~<playtags-series[\s>](?:[^<]++|<(?!/playtags-series>))*+</playtags-series>~i';
const SHORTCODE_SERIES = '~\[\s*playtags_series\b(?:[^[]++|\[(?!/playtags_series\]))*+~i';

/** Whether a series has a date or a lock. Any of its games may then hold a surprise or a clue. */
function has_doors( string $series ): bool {
	return (bool) preg_match( '~(?<![\w?&-])(?:opens|code)\s*=~i', $series );
}

/** WordPress prints a hand-written excerpt as it is, shortcodes included. */
function excerpt_without_games( $excerpt ) {
	if ( ! is_string( $excerpt ) ) {
		return $excerpt;
	}
	return str_replace( array( '[/playtags_series]', '[/playtags]' ), '', replace_shortcodes( $excerpt, '__return_empty_string' ) );
}

/** Excerpts and feed readers drop the tags of a template or a caption, and keep its text. */
function content_without_secrets( $content ) {
	$is_copy = is_feed() || doing_filter( 'get_the_excerpt' );
	if ( ! $is_copy || ! is_string( $content ) ) {
		return $content;
	}
	$link    = is_feed() ? feed_link( '' ) : '';
	$content = preg_replace_callback( PASTED_SERIES, fn( $found ) => has_doors( $found[0] ) ? $link : $found[0], $content ) ?? $content;
	return preg_replace( REWARD_TEMPLATE, '', $content ) ?? $content;
}

/** The stretches of a stored post that hold a reward. */
function reward_sources( string $content ): array {
	preg_match_all( REWARD_TEMPLATE, $content, $templates );
	preg_match_all( STORED_BLOCK, $content, $blocks );
	preg_match_all( '~"reward":\s*"(?:[^"\\\\]|\\\\.)*+"~', implode( $blocks[1] ), $options );
	$sources = array_merge( $templates[0], $options[0] );
	replace_shortcodes(
		$content,
		function ( array $shortcode ) use ( &$sources ): string {
			foreach ( $shortcode['values'] as list( $name, $from, $length ) ) {
				if ( 'reward' === $name ) {
					// With its name, so that the same words elsewhere in the post are still found.
					$start     = (int) strripos( substr( $shortcode['source'], 0, $from ), 'reward' );
					$sources[] = substr( $shortcode['source'], $start, $from + $length - $start );
				}
			}
			if ( $shortcode['fault'] ) {
				$sources[] = $shortcode['start'] . $shortcode['source'];
			}
			return '';
		}
	);
	return $sources;
}

/** The stretches of a stored post that a search must not see, the longest first. */
function secret_sources( string $content ): array {
	$sources = array();
	$cut     = function ( array $found ) use ( &$sources ): string {
		if ( ! has_doors( $found[0] ) ) {
			return $found[0];
		}
		// A pasted picture could make the query larger than the database takes.
		array_push( $sources, ...preg_split( '~(?<=;base64,)[\w+/=]{10000,}+~', $found[0] ) );
		return ' ';
	};
	$rest    = preg_replace_callback( array( PASTED_SERIES, SHORTCODE_SERIES ), $cut, $content ) ?? $content;
	$sources = array_merge( $sources, reward_sources( $rest ) );
	usort( $sources, fn( $one, $other ) => strlen( $other ) - strlen( $one ) );
	return array_unique( $sources );
}

/** SQL for a column with the secrets of these posts cut out. MySQL has REGEXP_REPLACE only from version 8. */
function column_without_secrets( string $field, array $posts ): string {
	global $wpdb;
	$column = "$wpdb->posts.$field";
	$cases  = '';
	foreach ( $posts as $post ) {
		$text = $column;
		foreach ( secret_sources( $post->$field ) as $source ) {
			$text = "REPLACE($text, " . $wpdb->prepare( '%s', $source ) . ", ' ')";
		}
		$cases .= $text === $column ? '' : ' WHEN ' . (int) $post->ID . " THEN $text";
	}
	return $cases ? "CASE $wpdb->posts.ID$cases ELSE $column END" : $column;
}

/** Whether a post is found would tell a visitor its reward or a code, letter by letter. */
function search_without_secrets( $search, $query ) {
	global $wpdb;
	$terms = $query->get( 'search_terms' );
	if ( ! $search || ! $terms || current_user_can( 'edit_others_posts' ) ) {
		return $search;
	}
	$has = fn( $text ) => $wpdb->prepare( 'CONCAT(post_content, post_excerpt) LIKE %s', '%' . $wpdb->esc_like( $text ) . '%' );
	// A term may start with the sign that excludes it.
	$has_term = implode( ' OR ', array_map( fn( $term ) => $has( ltrim( $term, '-' ) ), $terms ) );
	$may_hide = implode( ' OR ', array_map( $has, array( 'reward', 'playtags_series', '<playtags-series' ) ) );
	// phpcs:ignore WordPress.DB -- Each part is prepared, and a WP_Query would come back to this filter.
	$posts = $wpdb->get_results( "SELECT ID, post_content, post_excerpt FROM $wpdb->posts WHERE post_type <> 'revision' AND ($may_hide) AND ($has_term)" );
	foreach ( array( 'post_content', 'post_excerpt' ) as $field ) {
		$search = str_replace( "($wpdb->posts.$field ", '(' . column_without_secrets( $field, $posts ) . ' ', $search );
	}
	return $search;
}

add_filter( 'get_the_excerpt', __NAMESPACE__ . '\excerpt_without_games', 0 );
add_filter( 'the_content', __NAMESPACE__ . '\content_without_secrets', 12 );
add_filter( 'posts_search', __NAMESPACE__ . '\search_without_secrets', 10, 2 );
