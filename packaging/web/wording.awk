# Given the Fluent files and then a page, prints the page with each @page-NAME@ in every language.

FILENAME ~ /\.ftl$/ {
  if ($1 !~ /^page-/) next
  id = $1
  code = FILENAME
  gsub(/.*\/|\.ftl$/, "", code)
  sub(/^[^=]*= /, "")
  gsub(/&/, "\\&amp;")
  gsub(/</, "\\&lt;")
  spans[id] = spans[id] "<span lang=\"" code "\"" (code == "en" ? "" : " hidden") ">" $0 "</span>"
  next
}

match($0, /@page-[a-z-]+@/) {
  $0 = substr($0, 1, RSTART - 1) spans[substr($0, RSTART + 1, RLENGTH - 2)] substr($0, RSTART + RLENGTH)
}

{ print }
