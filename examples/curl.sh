#!/usr/bin/env bash
# Opens a page, clicks its first link, and prints both views: curl.sh URL
# Needs jq, OWL_API_ENDPOINT and OWL_API_TOKEN.
set -euo pipefail

owl() {
  curl -sS "$OWL_API_ENDPOINT/execute/browser_$1" -H "Authorization: Bearer $OWL_API_TOKEN" -d "$2" |
    jq 'if .success then .result else error(.error) end'
}

context=$(owl create_context '{}' | jq '{context_id}')
trap 'owl close_context "$context" >/dev/null' EXIT

view=$(owl navigate "$(jq --arg url "$1" '. + {url: $url, observe: true}' <<<"$context")" | jq .observation)
jq -r .render <<<"$view"

link=$(jq 'first(.handles[] | select(.role == "link")).handle' <<<"$view")
owl click "$(jq --argjson link "$link" '. + {selector: $link, observe: true}' <<<"$context")" |
  jq -r .observation.render
