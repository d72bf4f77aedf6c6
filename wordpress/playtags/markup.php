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

/** A value is stored as HTML, in a block as in a shortcode, since WordPress filters it as HTML. */
function decode( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/**
 * Later filters make dashes, smilies, paragraphs and shortcodes of punctuation, turn 2x1 into 2×1,
 * and correct "Wordpress". None of them reads an entity. With three digits, do_shortcode() does not either.
 */
function escape( string $text ): string {
	return preg_replace_callback(
		'/[^a-z0-9\x80-\xff]|(?<=\d)x|W(?=ordpress)/i',
		fn( $found ) => sprintf( '&#%03d;', ord( $found[0] ) ),
		str_replace( "\r", '', wp_check_invalid_utf8( $text, true ) )
	);
}

/** An address stays readable, for the plugins that move pictures to another host. */
function escape_address( string $address ): string {
	return esc_attr( strtr( esc_url_raw( $address, array( 'http', 'https' ) ), array( '[' => '%5B', ']' => '%5D' ) ) );
}

/** A reader could do nothing about it, so only those who write posts see it. */
function editor_notice( string $message ): string {
	return current_user_can( 'edit_posts' ) ? '<p role="alert">' . escape( $message ) . '</p>' : '';
}

/** A feed reader runs no scripts. */
function feed_link( string $headline ): string {
	$text = '' === $headline
		? __( 'Play the game on the site', 'playtags' )
		/* translators: %s: the game's headline. */
		: sprintf( __( 'Play “%s” on the site', 'playtags' ), $headline );
	return '<a href="' . esc_url( get_permalink() ) . '">' . escape( $text ) . '</a>';
}

/** Besides the tag's own attributes, $options may hold the texts `fact` and `reward`, `accent` and `dir`. */
function tag_markup( string $tag, array $options, string $children = '' ): string {
	if ( is_feed() ) {
		return feed_link( $options['headline'] ?? '' );
	}
	$list = '';
	foreach ( array_column( manifest()['tags'][ $tag ], 'name' ) as $name ) {
		if ( isset( $options[ $name ] ) ) {
			$is_address = 'src' === $name || 'sprite' === $name;
			$list      .= " $name=\"" . ( $is_address ? escape_address( $options[ $name ] ) : escape( $options[ $name ] ) ) . '"';
		}
	}
	if ( in_array( $options['dir'] ?? '', array( 'ltr', 'rtl' ), true ) ) {
		$list .= " dir=\"{$options['dir']}\"";
	}
	$accent = sanitize_hex_color( $options['accent'] ?? '' );
	if ( $accent ) {
		$list .= ' style="--playtags-accent:' . esc_attr( $accent ) . '"';
	}
	if ( '' !== ( $options['fact'] ?? '' ) ) {
		$children .= '<span slot="solved">' . escape( $options['fact'] ) . '</span>';
	}
	if ( '' !== ( $options['reward'] ?? '' ) ) {
		// Whatever strips tags to make a summary would print a template's text. sealed-reward.js makes the template.
		$children .= '<playtags-sealed-reward data-hex="' . bin2hex( $options['reward'] ) . '"></playtags-sealed-reward>';
	}
	load_script( $tag );
	return "<$tag$list>$children</$tag>";
}

/** In a series a fact may be a clue, or lie behind a door, and a summary would print a span's text. */
function series_game_markup( string $tag, array $options ): string {
	$fact = $options['fact'] ?? '';
	if ( '' === $fact ) {
		return tag_markup( $tag, $options );
	}
	unset( $options['fact'] );
	wp_enqueue_script( 'playtags-sealed-fact', plugins_url( 'sealed-fact.js', __FILE__ ), array(), VERSION, true );
	return tag_markup( $tag, $options, '<playtags-sealed-fact data-hex="' . bin2hex( $fact ) . '"></playtags-sealed-fact>' );
}

function game_tags(): array {
	return array_diff( array_keys( manifest()['tags'] ), array( 'playtags-series' ) );
}

function game_tag( string $game ): ?string {
	$tag = strtolower( trim( $game ) );
	return in_array( $tag, game_tags(), true ) ? $tag : null;
}

function unknown_game_notice( string $game ): string {
	/* translators: 1: what the author wrote, 2: the list of games. */
	$message = __( 'Playtags has no game "%1$s". Use one of %2$s.', 'playtags' );
	return editor_notice( sprintf( $message, $game, implode( ', ', game_tags() ) ) );
}

function game_markup( string $game, array $options ): string {
	$tag = game_tag( $game );
	return $tag ? tag_markup( $tag, $options ) : unknown_game_notice( $game );
}
