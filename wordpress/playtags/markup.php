<?php
/**
 * Writes the tags. Only names from the manifest get through, and every value is escaped, so an
 * author who may not post scripts still cannot.
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** Each tag's attributes, and the languages. The build writes it from custom-elements.json. */
function manifest(): array {
	static $manifest;
	return $manifest ??= wp_json_file_decode( __DIR__ . '/manifest.json', array( 'associative' => true ) );
}

/** Later filters would take a line's end for a paragraph, a tab for a space, and a bracket for a shortcode. */
function escape( string $text ): string {
	return strtr(
		esc_attr( $text ),
		array(
			"\r" => '',
			"\n" => '&#10;',
			"\t" => '&#9;',
			'['  => '&#91;',
			']'  => '&#93;',
		)
	);
}

/** Besides the tag's own attributes, $options may hold the texts `fact` and `reward`, `accent` and `dir`. */
function tag_markup( string $tag, array $options, string $children = '' ): string {
	$options = array_filter( $options, fn( $value ) => is_string( $value ) || is_numeric( $value ) );
	$list    = '';
	foreach ( array_column( manifest()['tags'][ $tag ], 'name' ) as $name ) {
		if ( isset( $options[ $name ] ) ) {
			$is_address = 'src' === $name || 'sprite' === $name;
			$value      = (string) $options[ $name ];
			$value      = $is_address ? esc_url_raw( wp_specialchars_decode( $value ), array( 'http', 'https' ) ) : $value;
			$list      .= " $name=\"" . escape( $value ) . '"';
		}
	}
	if ( in_array( $options['dir'] ?? '', array( 'ltr', 'rtl' ), true ) ) {
		$list .= " dir=\"{$options['dir']}\"";
	}
	$accent = sanitize_hex_color( (string) ( $options['accent'] ?? '' ) );
	if ( $accent ) {
		$list .= ' style="--playtags-accent:' . escape( $accent ) . '"';
	}
	if ( '' !== ( $options['fact'] ?? '' ) ) {
		$children .= '<span slot="solved">' . escape( $options['fact'] ) . '</span>';
	}
	if ( '' !== ( $options['reward'] ?? '' ) ) {
		$children .= '<template slot="reward">' . escape( $options['reward'] ) . '</template>';
	}
	load_script( $tag );
	return "<$tag$list>$children</$tag>";
}

function game_markup( string $game, array $options ): string {
	$games = array_diff( array_keys( manifest()['tags'] ), array( 'playtags-series' ) );
	$tag   = strtolower( trim( $game ) );
	if ( in_array( $tag, $games, true ) ) {
		return tag_markup( $tag, $options );
	}
	$message = "Playtags has no game \"$game\". Use one of " . implode( ', ', $games ) . '.';
	// A reader could do nothing about it.
	return current_user_can( 'edit_posts' ) ? '<p role="alert">' . escape( $message ) . '</p>' : '';
}
