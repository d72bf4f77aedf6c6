<?php
/** The games' scripts. */

namespace Playtags;

defined( 'ABSPATH' ) || exit;

/** Cache plugins minify again whatever is not named .min.js. */
function script_url( string $name ): string {
	return plugins_url( "dist/$name.min.js", __FILE__ );
}

/** The script of the site's language, if there is one. */
function translation(): ?string {
	$language = strtok( get_locale(), '_' );
	return in_array( $language, manifest()['languages'], true ) ? "locales/$language" : null;
}

/** Called as a tag is written, so that only the pages with one load anything. */
function load_script( string $name ): void {
	// A game looks for its reward as it starts.
	wp_register_script( 'playtags-sealed-reward', plugins_url( 'sealed-reward.js', __FILE__ ), array(), VERSION, true );
	foreach ( array_filter( array( $name, translation() ) ) as $script ) {
		wp_enqueue_script( 'playtags-' . basename( $script ), script_url( $script ), array( 'playtags-sealed-reward' ), VERSION, true );
	}
}
