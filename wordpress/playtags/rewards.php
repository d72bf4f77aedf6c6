<?php
/** Keeps rewards out of excerpts, feeds and searches, where markup.php's own care does not reach. */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** A reward in HTML that an author has pasted. */
const REWARD_TEMPLATE = '~<template\s[^>]*\bslot=["\']?reward\b.*?</template>~is';

/** WordPress prints a hand-written excerpt as it is, shortcodes included. */
function excerpt_without_games( $excerpt ) {
	if ( ! is_string( $excerpt ) ) {
		return $excerpt;
	}
	return str_replace( array( '[/playtags_series]', '[/playtags]' ), '', replace_shortcodes( $excerpt, '__return_empty_string' ) );
}

/** Excerpts and feed readers drop a template's tags, and keep its text. */
function content_without_templates( $content ) {
	$is_copy = is_feed() || doing_filter( 'get_the_excerpt' );
	return $is_copy && is_string( $content ) ? preg_replace( REWARD_TEMPLATE, '', $content ) ?? $content : $content;
}

/** The stretches of a stored post that hold a reward, the longest first. */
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
	usort( $sources, fn( $one, $other ) => strlen( $other ) - strlen( $one ) );
	return array_unique( $sources );
}

/** SQL for a column with the rewards of these posts cut out. MySQL has REGEXP_REPLACE only from version 8. */
function column_without_rewards( string $field, array $posts ): string {
	global $wpdb;
	$column = "$wpdb->posts.$field";
	$cases  = '';
	foreach ( $posts as $post ) {
		$text = $column;
		foreach ( reward_sources( $post->$field ) as $source ) {
			$text = "REPLACE($text, " . $wpdb->prepare( '%s', $source ) . ", ' ')";
		}
		$cases .= $text === $column ? '' : ' WHEN ' . (int) $post->ID . " THEN $text";
	}
	return $cases ? "CASE $wpdb->posts.ID$cases ELSE $column END" : $column;
}

/** Whether a post is found would tell a visitor its reward, letter by letter. */
function search_without_rewards( $search, $query ) {
	global $wpdb;
	$terms = $query->get( 'search_terms' );
	if ( ! $search || ! $terms || current_user_can( 'edit_others_posts' ) ) {
		return $search;
	}
	$has = fn( $text ) => $wpdb->prepare( 'CONCAT(post_content, post_excerpt) LIKE %s', '%' . $wpdb->esc_like( $text ) . '%' );
	// A term may start with the sign that excludes it.
	$has_term = implode( ' OR ', array_map( fn( $term ) => $has( ltrim( $term, '-' ) ), $terms ) );
	// phpcs:ignore WordPress.DB -- Each part is prepared, and a WP_Query would come back to this filter.
	$posts = $wpdb->get_results( "SELECT ID, post_content, post_excerpt FROM $wpdb->posts WHERE post_type <> 'revision' AND {$has( 'reward' )} AND ($has_term)" );
	foreach ( array( 'post_content', 'post_excerpt' ) as $field ) {
		$search = str_replace( "($wpdb->posts.$field ", '(' . column_without_rewards( $field, $posts ) . ' ', $search );
	}
	return $search;
}

add_filter( 'get_the_excerpt', __NAMESPACE__ . '\excerpt_without_games', 0 );
add_filter( 'the_content', __NAMESPACE__ . '\content_without_templates', 12 );
add_filter( 'posts_search', __NAMESPACE__ . '\search_without_rewards', 10, 2 );
