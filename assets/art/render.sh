#!/usr/bin/env bash
# Renders what is needed as pixels: the icons, and the template for a theme. The game
# itself draws from the SVG files. Needs Debian's librsvg2-bin, imagemagick and fonts-noto-core.
set -euo pipefail
cd "$(dirname "$0")"

# Only a V5 header keeps a BMP's transparency, and ImageMagick writes one for TrueColorAlpha.
bitmap() { convert png:- -type TrueColorAlpha "../theme/$1.bmp"; }

rsvg-convert icon.svg --output ../icon.png
# A home screen rounds the corners itself, and iOS paints clear ones black.
for side in 192 512; do
  rsvg-convert icon.svg --width "$side" --background-color '#2c9a56' |
    convert png:- -strip +dither -colors 255 "PNG8:../icon-$side.png"
done
rsvg-convert icon.svg --width 256 | convert png:- -define icon:auto-resize=256,48,32,16 ../icon.ico
for name in banana_tree banana banana1; do
  rsvg-convert "$name.svg" | bitmap "$name"
done
for letter in {a..z}; do
  sed "s/>@</>${letter^}</" key.svg | rsvg-convert | bitmap "$letter"
done
