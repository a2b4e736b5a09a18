#!/usr/bin/env bash
# Renders the SVG sources beside this script into the pictures that the game embeds
# (assets/pictures) and the template for a theme (assets/theme).
# Needs Debian's librsvg2-bin, imagemagick, optipng and fonts-noto-core.
set -euo pipefail
cd "$(dirname "$0")"
pictures=../pictures
theme=../theme

# render SOURCE NAME ZOOM [CLASS]: CLASS is the hidden layer to show.
render() {
  rsvg-convert --zoom "$3" --stylesheet <(echo ".${4:-none} { display: inline !important }") \
    "$1.svg" --output "$pictures/$2.png"
}

# Only a V5 header keeps a BMP's transparency, and ImageMagick writes one for TrueColorAlpha.
bitmap() { convert png:- -type TrueColorAlpha "$theme/$1.bmp"; }

render backdrop backdrop 2
render soil soil 2
render sign sign 3
render banana_tree banana_tree 4
render banana banana 4
render banana1 banana1 4
render icon icon 1
for mood in waiting pleased startled cheering sad; do
  render monkey "monkey-$mood" 3 "$mood"
done
for symbol in $(grep -oP '<g class="\K[a-z]+' symbols.svg); do
  render symbols "symbol-$symbol" 4 "$symbol"
done
optipng -quiet -strip all "$pictures"/*.png

for name in banana_tree banana banana1; do
  rsvg-convert "$name.svg" | bitmap "$name"
done
for letter in {a..z}; do
  sed "s/>@</>${letter^}</" key.svg | rsvg-convert | bitmap "$letter"
done
