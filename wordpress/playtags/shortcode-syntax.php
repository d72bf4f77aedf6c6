<?php
/**
 * Finds the plugin's shortcodes in a text, and reads them as their author meant them.
 *
 * WordPress's own reader gives up on a `<` or a `]`, and takes backslashes for escapes. Nor does it
 * know curly quotes, or the markup that an editor adds.
 */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

const LINE_BREAK      = '<br\s*/?>\n?';
const PARAGRAPH_BREAK = '</p>\s*(?:<!-- /?wp:paragraph [^>]*>\s*)*<p(?:\s[^>]*)?>';
/** An editor makes a link of an address that is pasted. */
const LINK = '<a\s[^<>]*?href=[^<>]*+>|</a>';

/** In a masked text, \0 stands for a line break or a link's tag, and \1 for a paragraph break. */
const SPACE = '(?:[\s\x00\x01]|\xC2\xA0|\xE2\x80\x8B|&nbsp;)';
const GAP   = '(?:' . SPACE . '|[,;])';
const QUOTE = '(?:["\']|“|”|„|″|‘|’|‚|′|«|»|&quot;|&#82(?:1[678]|2[012]|4[23]);)';
/** What follows a value: any switches, and then another value or the end. */
const AFTER_VALUE = '(?=(?:' . GAP . '++[\w-]++(?!\s*=))*+' . GAP . '*+(?:/?\]|[\w-]++\s*=))';
const BLANK_LINE  = '(?:\x01|\n\s*\n)';

/** Hides the editor's markup, whose quotes are not the author's. Every offset stays the same. */
function mask( string $source ): string {
	return preg_replace_callback(
		'~(' . PARAGRAPH_BREAK . ')|' . LINE_BREAK . '|' . LINK . '~',
		fn( $found ) => str_repeat( isset( $found[1] ) ? "\1" : "\0", strlen( $found[0] ) ),
		$source
	);
}

/** The text that a value's HTML stands for. */
function value_text( string $html ): string {
	$patterns = array( '~' . PARAGRAPH_BREAK . '|' . LINE_BREAK . '~', '~' . LINK . '~' );
	return decode( preg_replace( $patterns, array( "\n", '' ), $html ) );
}

/** The groups of a match that starts exactly at `$at`, each as its text and its offset. */
function match_at( string $pattern, string $text, int $at ): ?array {
	return preg_match( "~\\G(?:$pattern)~s", $text, $found, PREG_OFFSET_CAPTURE, $at ) ? $found : null;
}

/** Matches the value at `$at`, with its text as group 1. */
function match_value( string $masked, int $at ): ?array {
	// A value that has lost its closing quote runs on into the next, which may be the reward.
	$has_reward = '(?<![?&;])\breward(?:=|\s*=\s*' . QUOTE . ')';
	$has_option = $has_reward . '|\s[\w-]+=' . QUOTE;
	// Each way to write a value, the strictest first, and what shows that it has run on.
	$ways = array(
		'(?|"([^"]*+)"|\'([^\']*+)\')' . AFTER_VALUE            => $has_reward,
		QUOTE . '(.*?)' . QUOTE . AFTER_VALUE                   => $has_option,
		'(?|"([^"\]]*+)"|\'([^\'\]]*+)\')(?=' . SPACE . '|<|$)' => $has_reward,
		'(?!' . QUOTE . ')((?:(?!' . SPACE . '|/\])[^\]<])*+)'  => $has_reward,
	);
	foreach ( $ways as $pattern => $run_on ) {
		$value = match_at( $pattern, $masked, $at );
		if ( $value && ! preg_match( "~$run_on~i", $value[1][0] ) ) {
			return $value;
		}
	}
	return null;
}

/** Whether the `]` before `$at` came too early, so that the reward, or a part of it, is still to come. */
function goes_on( string $masked, int $at ): bool {
	$rest = match_at( '([^[]*?)(?:' . BLANK_LINE . '|\[|$)', $masked, $at )[1][0] ?? '';
	return (bool) match_at( '[\w-]++\]|(?>.*?\breward=).*?\]', $rest, 0 );
}

/** Where a broken shortcode ends: with the paragraph of its reward, or at that one's last bracket. */
function broken_end( string $masked ): int {
	$reward = match_at( '(?i).*\breward\s*=', $masked, 0 );
	$from   = $reward ? strlen( $reward[0][0] ) : 0;
	$rest   = match_at( '(.*?)(?:' . BLANK_LINE . '|</(?:p|div|li|td)>|<!-- /?wp:|$)', $masked, $from )[1][0] ?? '';
	$last   = strrpos( $rest, ']' );
	return $from + ( false === $last ? strlen( $rest ) : $last + 1 );
}

/**
 * Reads what follows a shortcode's name. It gives the `length` up to the shortcode's end, the
 * `options`, the offset and length of each of the `values`, and any `fault`: the name of the value
 * that could not be read, or `]`.
 */
function read_attributes( string $source ): array {
	$masked = mask( $source );
	$read   = array(
		'options' => array(),
		'values'  => array(),
		'fault'   => null,
	);
	$at     = 0;
	$limit  = strlen( $masked );
	while ( $at < $limit ) {
		$gap = match_at( GAP . '*+', $masked, $at )[0][0] ?? '';
		$at += strlen( $gap );
		$end = match_at( '/?\]', $masked, $at );
		if ( $end && ! $read['fault'] ) {
			$at += strlen( $end[0][0] );
			if ( ! goes_on( $masked, $at ) ) {
				return $read + array( 'length' => $at );
			}
			$read['fault'] = ']';
			$limit         = broken_end( $masked );
			continue;
		}
		$name = match_at( '([\w-]++)\s*=\s*', $masked, $at );
		if ( $name ) {
			$key   = strtolower( $name[1][0] );
			$at   += strlen( $name[0][0] );
			$value = match_value( $masked, $at );
			if ( $value ) {
				$place                   = array( $value[1][1], strlen( $value[1][0] ) );
				$read['options'][ $key ] = value_text( substr( $source, ...$place ) );
				$read['values'][]        = array( $key, ...$place );
				$at                     += strlen( $value[0][0] );
			} elseif ( ! $read['fault'] ) {
				$read['fault'] = $key;
				$limit         = broken_end( $masked );
			}
			continue;
		}
		$word = match_at( '(?:(?!' . GAP . '|/\])[^\]<])++', $masked, $at )[0][0] ?? '';
		// Words after a blank line are the post's own, unless the shortcode ends with them.
		$is_prose = match_at( '.*?' . BLANK_LINE, $gap, 0 ) && ! match_at( '[\w\s-]++/?\]', $masked, $at );
		if ( ! $read['fault'] && ( '' === $word || $is_prose ) ) {
			$read['fault'] = ']';
			$limit         = broken_end( $masked );
		} elseif ( ! $read['fault'] ) {
			$read['options'][ strtolower( trim( $word, '"\'' ) ) ] = '';
		}
		$at += max( 1, strlen( $word ) );
	}
	$read['fault'] ??= ']';
	return $read + array( 'length' => broken_end( $masked ) );
}

/**
 * Puts `$replace( $shortcode )` in the place of each opening shortcode. `$shortcode` is what
 * `read_attributes()` gives, with its `tag`, its `start` as written, and the `source` after that.
 */
function replace_shortcodes( string $text, callable $replace ): string {
	if ( false === stripos( $text, 'playtags' ) ) {
		return $text;
	}
	// A phone writes [Playtags. Inside a tag, a replacement could change where that tag ends.
	$start  = '\[(?|(playtags(?:_series)?)(?![\w-])|\s*((?i)playtags(?:_series)?)(?=\s+[\w-]+\s*=))';
	$skip   = '<!--.*?-->|<[a-zA-Z/][^>]*+>|\[\[playtags[^\]]*+\](?:[^\]]*+\])*?\]';
	$result = '';
	$at     = 0;
	while ( preg_match( "~(?:$skip)(*SKIP)(*FAIL)|$start~s", $text, $found, PREG_OFFSET_CAPTURE, $at ) ) {
		$from      = $found[0][1] + strlen( $found[0][0] );
		$has_next  = preg_match( "~$start|\\[/playtags|<!-- wp:playtags/~", $text, $next, PREG_OFFSET_CAPTURE, $from );
		$source    = substr( $text, $from, ( $has_next ? $next[0][1] : strlen( $text ) ) - $from );
		$shortcode = read_attributes( $source );
		$result   .= substr( $text, $at, $found[0][1] - $at ) . $replace(
			$shortcode + array(
				'tag'    => strtolower( $found[1][0] ),
				'start'  => $found[0][0],
				'source' => substr( $source, 0, $shortcode['length'] ),
			)
		);
		$at        = $from + $shortcode['length'];
	}
	return $result . substr( $text, $at );
}
