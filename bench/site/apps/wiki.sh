#!/usr/bin/env bash
# Serves a new MediaWiki whose one article is its own release notes.
# Usage: wiki.sh UNPACKED_DEBS PORT. Its database goes in the working directory.
set -euo pipefail
root=$1
port=$2
wiki=$root/usr/share/mediawiki

libraries=("$root"/usr/lib/*-linux-gnu)
extensions=("$root"/usr/lib/php/2*)
export LD_LIBRARY_PATH=${libraries[0]}
php=("$root/usr/bin/php8.2" -n -d "extension_dir=${extensions[0]}" -d display_errors=stderr)
for extension in ctype dom fileinfo iconv intl mbstring pdo pdo_sqlite tokenizer xml xmlreader; do
  php+=(-d "extension=$extension")
done

# The package's links lead to a system-wide installation.
find "$wiki" -maxdepth 1 -type l -delete
mkdir -p "$wiki/extensions" "$wiki/images"

"${php[@]}" "$wiki/maintenance/install.php" --dbtype sqlite --dbpath "$PWD" --confpath "$PWD" \
  --server "http://127.0.0.1:$port" --scriptpath "" --skins Vector --pass "$(mcookie)" Wiki Admin
export MW_CONFIG_FILE=$PWD/LocalSettings.php
zcat "$root/usr/share/doc/mediawiki/RELEASE-NOTES-1.39.gz" |
  "${php[@]}" "$wiki/maintenance/edit.php" "Release notes"
exec "${php[@]}" -q -S "127.0.0.1:$port" -t "$wiki"
